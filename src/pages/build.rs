fn main() {
    catalogue::compile(&["solver-page", "proof", "explorers", "learn", "analyse", "hold"]);
}
