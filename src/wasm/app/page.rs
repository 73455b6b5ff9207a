//! The main [`Page`], as its script holds it.

use edge::{Crossing, from_js, to_js};
use pages::page::{self, FrameRate, Page};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct PageState {
    page: Page,
    frame_rate: FrameRate,
}

#[wasm_bindgen]
impl PageState {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Rust.Device")] device: JsValue,
    ) -> Crossing<Self> {
        Ok(Self { page: Page::new(from_js(device)?), frame_rate: FrameRate::default() })
    }

    #[wasm_bindgen(js_name = isLink)]
    pub fn is_link(fields: &str) -> bool {
        page::is_link(fields)
    }

    pub fn update(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.PageMessage")] message: JsValue,
    ) -> Crossing<()> {
        self.page.update(from_js(message)?);
        Ok(())
    }

    pub fn press(&mut self, key: &str) -> bool {
        self.page.press(key)
    }

    pub fn open(&mut self, latest: &str, own: Option<String>) {
        self.page.open_saved(latest, own.as_deref());
    }

    pub fn saved(&self) -> String {
        self.page.saved()
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.PageView")]
    pub fn view(&self) -> Crossing {
        to_js(&self.page.view())
    }

    #[wasm_bindgen(js_name = takeEffects, unchecked_return_type = "Rust.PageEffect[]")]
    pub fn take_effects(&mut self) -> Crossing {
        to_js(&self.page.take_effects())
    }

    /// Counts a frame, if given its time, and returns the frame-rate display.
    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn frame(&mut self, now_ms: Option<f64>) -> Crossing {
        now_ms.into_iter().for_each(|now| self.frame_rate.frame(now));
        to_js(&self.frame_rate.summary())
    }
}
