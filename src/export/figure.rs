//! A chart as an SVG file, with its title and its legend.

use super::printable;
use crate::chart::{Chart, Look};
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use serde::Deserialize;

/// Plotters works in whole units, so there are this many to a pixel.
const SCALE: f64 = 4.0;
const SIZE: (f64, f64) = (560.0, 315.0);
const MARGIN: f64 = 12.0;
const TEXT: f64 = 12.0;

#[derive(Clone, Debug, Deserialize)]
pub struct Figure {
    pub title: String,
    pub legend: Vec<Key>,
    pub chart: Chart,
    /// Its scale is not used.
    pub look: Look,
    pub background: (u8, u8, u8),
}

#[derive(Clone, Debug, Deserialize)]
pub struct Key {
    pub label: String,
    pub colour: (u8, u8, u8),
    pub dashed: bool,
    /// Whether the line has dots along it.
    #[serde(default)]
    pub beaded: bool,
}

impl Figure {
    pub fn to_svg(&self) -> Result<String, DrawingAreaErrorKind<std::io::Error>> {
        let (mut svg, px) = (String::new(), |length: f64| (length * SCALE) as i32);
        let rgb = |(r, g, b): (u8, u8, u8)| RGBColor(r, g, b);
        let ink = rgb(self.look.ink);
        let font = |size: f64| (self.look.font.as_str(), size * SCALE).into_font().color(&ink);
        let area = SVGBackend::with_string(&mut svg, (px(SIZE.0) as u32, px(SIZE.1) as u32));
        let area = area.into_drawing_area();
        area.fill(&rgb(self.background))?;
        area.draw_text(&printable(&self.title), &font(1.3 * TEXT), (px(MARGIN), px(MARGIN)))?;

        let (mut x, mut y) = (MARGIN, MARGIN + 2.0 * TEXT);
        for Key { label, colour, dashed, beaded } in &self.legend {
            let width = 2.5 * TEXT + 0.55 * TEXT * label.chars().count() as f64;
            if x > MARGIN && x + width > SIZE.0 {
                (x, y) = (MARGIN, y + 1.4 * TEXT);
            }
            let line = [x, x + 1.2 * TEXT].map(|x| (px(x), px(y + 0.35 * TEXT)));
            let (dash, pen) = (if *dashed { 3.0 } else { 99.0 }, rgb(*colour).stroke_width(8));
            area.draw(&DashedPathElement::new(line, px(dash), px(2.0), pen))?;
            if *beaded {
                area.draw(&Circle::new((px(x + 0.6 * TEXT), line[0].1), px(2.75), pen.filled()))?;
            }
            area.draw_text(&printable(label), &font(TEXT), (px(x + 1.5 * TEXT), px(y)))?;
            x += width;
        }

        let mut chart = self.chart.clone();
        for axis in [&mut chart.x, &mut chart.y] {
            axis.names.iter_mut().chain([&mut axis.title]).for_each(|text| *text = printable(text));
        }
        let top = if self.legend.is_empty() { y } else { y + 1.5 * TEXT };
        let rest = area.margin(px(top), px(MARGIN / 2.0), px(MARGIN / 2.0), px(MARGIN / 2.0));
        chart.draw(&rest, &Look { scale: SCALE, ..self.look.clone() })?;
        area.present()?;
        drop((rest, area));
        // It opens at twice the page's size, whatever the units inside.
        let size =
            |scale: f64| format!(r#"width="{}" height="{}""#, SIZE.0 * scale, SIZE.1 * scale);
        Ok(svg.replacen(&size(SCALE), &size(2.0), 1))
    }
}
