use super::*;
use crate::input::event::{Device, InputEvent};

const GUID: &str = "050000005e040000130b000022050000";

/// What the last of `inputs` does to a pad with these fields, as text.
fn last_effect(fields: &str, inputs: &[RawInput]) -> String {
    let (mapping, faults) = Mapping::parse(&format!("{GUID},Pad,{fields}"));
    assert_eq!(faults, [""; 0]);
    last_effect_of(mapping, inputs)
}

fn last_effect_of(mapping: Mapping, inputs: &[RawInput]) -> String {
    let mut joystick = Joystick::new(mapping, (300..320).collect());
    let mut events = Vec::new();
    for &input in inputs {
        events.clear();
        joystick.apply(0, input, 0.0, &mut events);
    }
    let texts = events.iter().map(|event| match event {
        InputEvent::Key { device: Device::Pad(0), key, down, .. } => format!("{key:?} {down}"),
        InputEvent::Axis { axis, value, .. } => format!("{axis:?} {}", value + 0.0),
        other => panic!("{other:?}"),
    });
    texts.collect::<Vec<_>>().join(", ")
}

fn axis(index: usize, value: f32) -> RawInput {
    RawInput::Axis { index, value }
}

fn press(index: usize) -> RawInput {
    RawInput::Button { index, down: true }
}

fn hat(position: u8) -> RawInput {
    RawInput::Hat { index: 0, position }
}

#[test]
fn an_inverted_axis_goes_the_other_way() {
    assert_eq!(last_effect("lefty:a0", &[axis(0, 0.5)]), "LeftY -0.5");
    assert_eq!(last_effect("lefty:a0~", &[axis(0, 0.5)]), "LeftY 0.5");
    assert_eq!(last_effect("lefttrigger:a3~", &[axis(3, 1.0)]), "LeftTrigger 0");
}

#[test]
fn each_half_of_an_axis_may_be_a_control_of_its_own() {
    assert_eq!(last_effect("dpup:-a1,dpdown:+a1", &[axis(1, 1.0)]), "Up false, Down true");
    let triggers = "lefttrigger:+a2,righttrigger:-a2";
    assert_eq!(last_effect(triggers, &[axis(2, -0.75)]), "LeftTrigger 0, RightTrigger 0.75");
}

#[test]
fn a_hat_or_two_buttons_may_be_a_stick() {
    assert_eq!(last_effect("-lefty:h0.1,+leftx:h0.2", &[hat(HAT_UP | HAT_RIGHT)]), "LeftY 1, LeftX 1");
    assert_eq!(last_effect("-rightx:b1,+rightx:b2", &[press(1)]), "RightX -1");
    assert_eq!(last_effect("-rightx:b1,+rightx:b2", &[press(1), press(2)]), "RightX 0");
}

#[test]
fn the_button_under_an_analogue_trigger_is_silent_and_a_paddle_has_its_code() {
    let pad = "rightshoulder:b5,lefttrigger:a3,back:b8,guide:b9,paddle1:b10";
    let effects = [6, 9, 10, 11].map(|button| last_effect(pad, &[press(button)]));
    assert_eq!(effects, ["", "", "Code(310) true", "Code(311) true"]);
}

#[test]
fn an_unknown_joystick_steers_and_casts_nothing_with_its_other_axes_at_rest() {
    let effect = |input| last_effect_of(Mapping::for_unknown("?"), &[input]);
    assert_eq!([axis(1, -1.0), press(3)].map(effect), ["LeftY 1", "Code(303) true"]);
    assert!((2..8).all(|index| effect(axis(index, 0.0)).is_empty()));
}

#[test]
fn a_line_is_written_as_it_was_read() {
    let fields = "a:b0,dpup:h0.1,-rightx:-a4,lefty:a1~,righttrigger:+a2,";
    let line = Mapping::parse(&format!("{GUID},Pad,{fields}")).0.to_line(Guid::parse(GUID).unwrap());
    assert!(line.starts_with(&format!("{GUID},Pad,{fields}platform:")), "{line}");
}

fn name_found(table: &str, guid: Guid) -> Option<String> {
    let mut database = MappingDatabase::default();
    assert_eq!(table_faults(table), [""; 0]);
    database.add(table, Origin::User);
    database.find(guid).map(|(mapping, _)| mapping.name)
}

#[test]
fn a_new_firmware_takes_the_nearest_versions_line_on_its_own_bus() {
    let table = "050000005e040000130b000001050000,Old,a:b0
        050000005e040000130b000022050000,Near,a:b0
        030000005e040000130b000023050000,Wired,a:b0";
    assert_eq!(name_found(table, Guid::new(5, 0x045e, 0x0b13, 0x0523).named("Pad")).unwrap(), "Near");
    assert_eq!(name_found(table, Guid::new(5, 0x045e, 0x0b14, 0x0523).named("Pad")), None);
}

#[test]
fn a_checksum_in_the_guid_or_in_a_field_tells_pads_of_one_id_apart() {
    // 0xbb3d is the check value of CRC-16/ARC, which is its sum of these nine digits.
    let pad = Guid::new(3, 0x0079, 0x0006, 0x0110).named("123456789");
    assert_eq!(pad.to_string(), "03003dbb790000000600000010010000");
    let other = "03001111790000000600000010010000,Other,a:b0";
    for own in ["03003dbb790000000600000010010000,Own,a:b0", "03000000790000000600000010010000,Own,a:b0,crc:bb3d"] {
        assert_eq!(name_found(&format!("{own}\n{other}"), pad).unwrap(), "Own");
    }
}

#[test]
fn the_users_line_for_an_older_firmware_beats_the_builtin_one_for_this() {
    let mut database = MappingDatabase::default();
    database.add("050000005e040000130b000001050000,Mine,a:b0", Origin::User);
    database.add(&format!("{GUID},Built in,a:b0"), Origin::Builtin);
    assert_eq!(database.find(Guid::parse(GUID).unwrap()).unwrap().0.name, "Mine");
}

#[test]
fn a_slip_in_a_table_is_named_by_its_line_and_the_rest_is_kept() {
    let table = format!("# mine\n\n{GUID},Pad,A: B1 ,leftsholder:b4,x:c2,guide:,\nrubbish\n0,P,q:1,platform:Amiga");
    let mut database = MappingDatabase::default();
    let faults = [
        "line 3: a pad has no control called `leftsholder`",
        "line 3: `x:c2` names no button (b0), axis (a0) or hat (h0.1)",
        "line 4: it does not start with a GUID of 32 hexadecimal digits",
    ];
    assert_eq!(table_faults(&table), faults);
    database.add(&table, Origin::User);
    let kept = Binding { source: Source::Button(1), target: Target::Key(Key::South) };
    assert_eq!(database.find(Guid::parse(GUID).unwrap()).unwrap().0.bindings, [kept]);
}

#[test]
fn a_new_line_replaces_only_its_own_joysticks() {
    let table = format!("# mine\n{GUID},Old,a:b0\n{GUID},Elsewhere,a:b0,platform:Amiga");
    let new_line = format!("{GUID},New,a:b1");
    assert_eq!(with_line(&table, &new_line), format!("# mine\n{GUID},Elsewhere,a:b0,platform:Amiga\n{new_line}\n"));
}
