fn main() {
    catalogue::compile(&[
        "solver-page",
        "proof",
        "explorers",
        "algorithms",
        "learn",
        "analyse",
        "hold",
    ]);
}
