//! The main [`Page`], as its script holds it.

use crate::app::page::{FrameRate, Page, Record};
use crate::web::values::plain;
use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct PageState {
    page: Page,
    frame_rate: FrameRate,
}

#[wasm_bindgen]
impl PageState {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn update(&mut self, message: JsValue) -> Result<(), JsValue> {
        self.page.update(from_value(message)?);
        Ok(())
    }

    pub fn press(&mut self, key: &str) -> bool {
        self.page.press(key)
    }

    pub fn open(&mut self, record: JsValue, is_link: bool) -> Result<(), JsValue> {
        let record: Record = from_value(record)?;
        if is_link {
            self.page.open_link(&record)
        } else {
            self.page.open_saved(&record)
        }
        Ok(())
    }

    pub fn saved(&self) -> JsValue {
        plain(&self.page.saved())
    }

    pub fn view(&self) -> JsValue {
        plain(&self.page.view())
    }

    #[wasm_bindgen(js_name = takeEffects)]
    pub fn take_effects(&mut self) -> JsValue {
        plain(&self.page.take_effects())
    }

    /// Counts a frame, if given its time, and returns the frame-rate display.
    pub fn frame(&mut self, now_ms: Option<f64>) -> String {
        now_ms.into_iter().for_each(|now| self.frame_rate.frame(now));
        self.frame_rate.summary()
    }
}
