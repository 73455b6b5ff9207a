//! Generates the TypeScript types of all that crosses between Rust and JavaScript, and fails if the
//! committed ones are out of date. Running it again then passes.

use std::collections::BTreeMap;
use std::fs;
use ts_rs::{TS, TypeVisitor};

/// Each type's declaration, by its name in TypeScript.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        match self.0.insert(T::ident(), T::decl()) {
            Some(other) => assert_eq!(other, T::decl(), "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

macro_rules! declarations {
    ($($root:ty),* $(,)?) => {{
        let mut all = Declarations::default();
        $(all.visit::<$root>();)*
        all.0
    }};
}

#[test]
fn the_types_in_www_are_those_of_rust() {
    let declarations = declarations![
        // The widget module.
        puzzle::alg::MoveCounts,
        puzzle::calls::ReadCube,
        puzzle::diagnosis::Report,
        ui::player::Overlay,
        ui::widget::Effect,
        ui::widget::Message,
        ui::widget::SolverMessage,
        ui::widget::SolverView,
        ui::widget::Settings,
        ui::widget::WidgetView,
        // The solver, prover and coach modules.
        puzzle::Error,
        worker::Calls,
        worker::Report,
        // The scanner module.
        scan::Answer,
        scan::Request,
        // The app module: the main page.
        pages::cube_input::Input,
        pages::cube_input::InputView,
        pages::page::Effect,
        pages::page::Message,
        pages::page::PageView,
        pages::proof::Device,
        // The app module: the other pages.
        pages::algorithms::Effect,
        pages::algorithms::Message,
        pages::algorithms::View,
        pages::algorithms::atlas::Atlas,
        pages::algorithms::derivation::Message,
        pages::algorithms::derivation::View<'static>,
        pages::algorithms::pbl::View,
        pages::analyse::Effect,
        pages::analyse::Message,
        pages::analyse::View,
        pages::circuit::Effect,
        pages::circuit::Message,
        pages::circuit::View,
        pages::circuit::structure::Structure,
        pages::hold::View,
        pages::learn::Effect,
        pages::learn::Message,
        pages::learn::View,
        pages::proof::performance::Effect,
        pages::proof::performance::Message,
        pages::proof::performance::View,
    ];
    let mut fresh = String::from("// Generated from Rust by `cargo test --test boundary`.\n");
    for declaration in declarations.values() {
        fresh.extend(["\nexport ", &declaration.replace(" \n", "\n"), "\n"]);
    }
    let path = "www/boundary.ts";
    if fs::read_to_string(path).unwrap_or_default() != fresh {
        fs::write(path, fresh).unwrap();
        panic!("{path} was out of date, and has been written again");
    }
}
