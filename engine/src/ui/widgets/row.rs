//! A menu's row: what it shows, and the action that each way of working it returns.

use egui::Color32;

use crate::input::{GlyphStyle, Key};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RowValue {
    None,
    /// A button that gives up what is going on, and so looks unlike the others.
    Exit,
    /// One of several, shown between arrows.
    Choice(String),
    Key(Key, GlyphStyle),
    /// The label is a player's name, shown after their emblem.
    Person {
        colour: Color32,
        emblem: usize,
        note: &'static str,
    },
}

/// All that is drawn of a row.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RowText {
    pub label: String,
    pub value: RowValue,
    pub help: String,
    /// The index, among the looks of modes, of a picture that stands before a choice.
    pub picture: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RowInput {
    Press,
    Left,
    Right,
}

/// The values of a row of percentages.
#[derive(Clone, Copy)]
pub(crate) struct PercentRange {
    pub min: u8,
    pub max: u8,
    pub step: u8,
}

/// A row changes nothing itself. Working it gives an `A`, which its page then applies.
pub(crate) struct Row<A> {
    pub text: RowText,
    press: Option<A>,
    left: Option<A>,
    right: Option<A>,
}

/// The index after `index` in a ring of `count`.
pub(crate) fn next_in_ring(index: usize, count: usize) -> usize {
    (index + 1) % count
}

/// The index before `index` in a ring of `count`.
pub(crate) fn previous_in_ring(index: usize, count: usize) -> usize {
    (index + count - 1) % count
}

impl<A> Row<A> {
    pub(crate) fn button(label: impl Into<String>, action: A) -> Self {
        let text = RowText { label: label.into(), value: RowValue::None, help: String::new(), picture: None };
        Self { text, press: Some(action), left: None, right: None }
    }

    /// Shows `value`, and answers left and right. A press does as right does.
    pub(crate) fn stepper(label: &str, value: impl Into<String>, left: A, right: A) -> Self
    where
        A: Clone,
    {
        let row = Self::button(label, right.clone()).with_value(RowValue::Choice(value.into()));
        Self { left: Some(left), right: Some(right), ..row }
    }

    /// Steps through a ring of named `options`, and gives the one beside `current`, or the first if it is none of them.
    pub(crate) fn choice(label: &str, options: impl IntoIterator<Item = (A, impl ToString)>, current: &A) -> Self
    where
        A: Clone + PartialEq,
    {
        let options: Vec<_> = options.into_iter().collect();
        let option = |index: usize| options.get(index).map_or(current, |(value, _)| value).clone();
        match options.iter().position(|(value, _)| value == current) {
            Some(index) => {
                let left = option(previous_in_ring(index, options.len()));
                let right = option(next_in_ring(index, options.len()));
                Self::stepper(label, options[index].1.to_string(), left, right)
            }
            None => Self::stepper(label, "Other", option(0), option(0)),
        }
    }

    pub(crate) fn with_value(mut self, value: RowValue) -> Self {
        self.text.value = value;
        self
    }

    pub(crate) fn with_picture(mut self, index: usize) -> Self {
        self.text.picture = Some(index);
        self
    }

    pub(crate) fn with_press(self, action: A) -> Self {
        Self { press: Some(action), ..self }
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.text.help = help.into();
        self
    }

    pub(crate) fn map<B>(self, convert: impl Fn(A) -> B) -> Row<B> {
        let Self { text, press, left, right } = self;
        Row { text, press: press.map(&convert), left: left.map(&convert), right: right.map(&convert) }
    }

    pub(crate) fn action(self, input: RowInput) -> Option<A> {
        match input {
            RowInput::Press => self.press,
            RowInput::Left => self.left,
            RowInput::Right => self.right,
        }
    }
}

impl Row<bool> {
    pub(crate) fn toggle(label: &str, current: bool) -> Self {
        Self::choice(label, [(true, "On"), (false, "Off")], &current)
    }
}

impl Row<u8> {
    /// Left and right stop at the ends, and a press goes round.
    pub(crate) fn percent(label: &str, range: PercentRange, current: u8) -> Self {
        let less = current.saturating_sub(range.step).clamp(range.min, range.max);
        let more = current.saturating_add(range.step).clamp(range.min, range.max);
        let pressed = if current >= range.max { range.min } else { more };
        Self::stepper(label, format!("{current}%"), less, more).with_press(pressed)
    }
}

#[cfg(test)]
mod tests {
    use super::RowInput::{Left, Press, Right};
    use super::*;

    #[test]
    fn a_choice_goes_round_and_starts_from_the_first_when_its_value_is_not_offered() {
        let actions = |current| {
            let row = || Row::choice("Rounds", [(3, "3"), (5, "5"), (7, "7")], &current);
            [Left, Right, Press].map(|input| row().action(input).unwrap())
        };
        assert_eq!([actions(3), actions(7), actions(4)], [[7, 5, 5], [5, 3, 3], [3, 3, 3]]);
    }

    #[test]
    fn a_percentage_stops_at_its_ends_unless_it_is_pressed() {
        let range = PercentRange { min: 50, max: 100, step: 25 };
        let actions =
            |current| [Left, Right, Press].map(|input| Row::percent("", range, current).action(input).unwrap());
        assert_eq!([actions(50), actions(100), actions(25)], [[50, 75, 75], [75, 100, 50], [50, 50, 50]]);
    }
}
