//! Calls a Rust solution for the judge; run/harnessed.cpp describes the exchange. The build makes
//! this the module `pounce` of the solution's crate.

/// What the site supplies. A solution's own item of the same name hides it.
pub mod prelude {
    pub use std::cmp::{max, min, Ordering, Reverse};
    pub use std::collections::*;
    pub struct Solution;
}

pub fn serve_maze(function: fn(Vec<String>, i32, i32) -> bool) {
    serve(|grid, jumps| function(grid, jumps[0], jumps[1]).to_string());
}

pub fn serve_snails(function: fn(Vec<String>) -> Vec<String>) {
    serve(|moves, _| {
        let mut message = String::from("list");
        for item in function(moves) {
            message.push('\t');
            message.push_str(&item.replace(char::is_control, "?"));
        }
        message
    });
}

/// The solution's printing shares standard output, where the judge passes over it.
fn serve(answer: impl Fn(Vec<String>, Vec<i32>) -> String) {
    let words: Vec<String> = std::env::args().collect();
    let calls = std::fs::read_to_string(&words[1]).expect("the file of calls");
    println!("\n@pounce ready method");
    for line in calls.lines().skip(words[2].parse().expect("a count")) {
        let mut fields = line.split('\t');
        let numbers = fields.next().unwrap_or("").split_whitespace();
        let numbers = numbers.filter_map(|word| word.parse().ok()).collect();
        let message = answer(fields.map(String::from).collect(), numbers);
        println!("\n@pounce {}", message);
    }
}

pub fn run(serve: fn()) {
    let thread = std::thread::Builder::new().stack_size(256 << 20);
    let worker = thread.spawn(serve).expect("a thread");
    std::process::exit(i32::from(worker.join().is_err()));
}
