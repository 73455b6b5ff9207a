fn main() {
    catalogue::compile(&["jobs"]);
}
