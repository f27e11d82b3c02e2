//! The rules, seen from outside: the measured figures, whole matches, and the files people write.

mod casting;
mod files;
mod matches;
mod script;
mod sliding;
mod walking;
