//! Makes cargo notice a new file in `baked/`.

fn main() {
    println!("cargo::rerun-if-changed=baked");
}
