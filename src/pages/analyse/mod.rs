//! The Analyse page.

use ts_rs::TS;

#[derive(TS)]
#[ts(rename = "AnalyseMessage")]
pub struct Message;

#[derive(TS)]
#[ts(rename = "AnalyseEffect")]
pub struct Effect;

#[derive(TS)]
#[ts(rename = "AnalyseView")]
pub struct View;
