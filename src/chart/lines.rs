//! A chart of lines on two axes, for any plotters backend.

use super::axis::Ruler;
use super::{Axis, Doubles};
use plotters::coord::Shift;
use plotters::element::DashedPathElement;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use serde::Deserialize;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Series {
    /// x, y, x, y, …
    pub points: Doubles,
    pub colour: (u8, u8, u8),
    /// 0 draws no line.
    pub width: f64,
    #[serde(default)]
    pub dashed: bool,
    /// The radius of a dot on each point.
    #[serde(default)]
    pub dot: f64,
}

/// An upright line with a label.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Flag {
    pub x: f64,
    pub label: String,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    #[serde(default)]
    pub series: Vec<Series>,
    #[serde(default)]
    pub flags: Vec<Flag>,
    #[serde(default)]
    pub grid: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "web", derive(tsify::Tsify))]
pub struct Look {
    /// The backend's pixels in one of the page's.
    pub scale: f64,
    pub font: String,
    pub ink: (u8, u8, u8),
    pub grid: (u8, u8, u8),
}

/// Where the axes ended up: their ends in the page's pixels, and the values there.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Frame {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    pub x: (f64, f64),
    pub y: (f64, f64),
}

const FONT_SIZE: f64 = 11.0;
/// The width of a letter in a wide font.
const LETTER: f64 = 0.6 * FONT_SIZE;
/// A category's name is cut to between these numbers of letters before any is left out.
const LETTERS: (usize, usize) = (5, 11);

impl Chart {
    pub fn draw<Backend: DrawingBackend>(
        &self,
        area: &DrawingArea<Backend, Shift>,
        look: &Look,
    ) -> Result<Frame, DrawingAreaErrorKind<Backend::ErrorType>> {
        let px = |length: f64| (length * look.scale).round() as u32;
        let values =
            |offset| self.series.iter().flat_map(move |s| s.points.iter().skip(offset).step_by(2));
        let x = Ruler::new(&self.x, &mut values(0).copied().chain(self.flags.iter().map(|f| f.x)));
        let y = Ruler::new(&self.y, &mut values(1).copied());
        let numbers = if self.grid { 52.0 } else { 44.0 };
        let words = |letters: usize| 20.0 + LETTER * letters.min(LETTERS.1) as f64;
        let mut chart = ChartBuilder::on(area)
            .margin_top(px(8.0))
            .margin_right(px(14.0))
            .x_label_area_size(px(32.0))
            .y_label_area_size(px(self.y.longest_label().map_or(numbers, words)))
            .build_cartesian_2d(x, y)?;

        // The chart counts pixels from the backend's corner, and the area from its own.
        let (left, top) = area.get_base_pixel();
        let (columns, rows) = chart.plotting_area().get_pixel_range();
        let (columns, rows) =
            (columns.start - left..columns.end - left, rows.start - top..rows.end - top);
        let (width, height) =
            (f64::from(columns.end - columns.start), f64::from(rows.end - rows.start));
        let ink = rgb(look.ink);
        // By its variant, since reading a family from text would bring Unicode's case tables along.
        let text = (FontFamily::Name(&look.font), FONT_SIZE * look.scale).into_font().color(&ink);
        let grid = rgb(look.grid).stroke_width(px(1.0));
        let fitting = |length: f64, room: f64| (length / look.scale / room) as usize;
        let x_labels = match (self.x.names.len(), self.x.longest_label()) {
            (_, None) => fitting(width, 50.0).clamp(5, 12),
            (0, Some(letters)) => fitting(width, words(letters)),
            (names, _) => fitting(width, LETTER * LETTERS.0 as f64).min(names),
        };
        let y_labels = match self.y.names.len() {
            0 => fitting(height, 24.0).clamp(4, 7),
            _ => fitting(height, FONT_SIZE + 1.0),
        };
        let letters = fitting(width, LETTER * x_labels.max(1) as f64);
        let x_label = |value: &f64| self.x.label(*value, letters);
        let y_label = |value: &f64| self.y.label(*value, LETTERS.1);
        let mut mesh = chart.configure_mesh();
        if !self.grid {
            mesh.disable_y_mesh();
        }
        mesh.disable_x_mesh()
            .max_light_lines(0)
            .x_labels(x_labels)
            .y_labels(y_labels)
            .x_label_formatter(&x_label)
            .y_label_formatter(&y_label)
            .set_all_tick_mark_size(px(3.0))
            .bold_line_style(grid)
            .axis_style(grid)
            .label_style(text.clone())
            .axis_desc_style(text.clone())
            .x_desc(&self.x.title)
            .y_desc(&self.y.title)
            .draw()?;

        let place = |x: f64, y: f64| {
            let (across, down) = chart.backend_coord(&(x, y));
            (across - left, down - top)
        };
        for series in &self.series {
            let points = series.points.chunks_exact(2).filter(|p| p.iter().all(|v| v.is_finite()));
            let path: Vec<_> = points.map(|p| place(p[0], p[1])).collect();
            let style = rgb(series.colour).stroke_width(px(series.width));
            for &point in path.iter().filter(|_| series.dot > 0.0) {
                area.draw(&Circle::new(point, px(series.dot), rgb(series.colour).filled()))?;
            }
            if series.dashed {
                area.draw(&DashedPathElement::new(path, px(5.0), px(3.0), style))?;
            } else if series.width > 0.0 {
                area.draw(&PathElement::new(path, style))?;
            }
        }
        // From the right, so that where labels would collide the newest one is kept.
        let mut taken_from = i32::MAX;
        for flag in self.flags.iter().rev() {
            let (at, top) = place(flag.x, y.high);
            area.draw(&PathElement::new(
                [(at, top), (at, rows.end)],
                ink.mix(0.4).stroke_width(px(1.0)),
            ))?;
            let room = px(LETTER * flag.label.chars().count() as f64 + 6.0) as i32;
            let start = if at + room < columns.end { at } else { at - room };
            if start + room <= taken_from {
                let corners = [
                    (start + 1, top - px(2.0) as i32),
                    (start + room, top + px(FONT_SIZE + 1.0) as i32),
                ];
                area.draw(&Rectangle::new(corners, rgb(look.grid).mix(0.85).filled()))?;
                let style = text.pos(Pos::new(HPos::Center, VPos::Top));
                area.draw_text(&flag.label, &style, (start + room / 2, top))?;
                taken_from = start;
            }
        }
        Ok(Frame {
            left: f64::from(columns.start) / look.scale,
            top: f64::from(rows.start) / look.scale,
            width: width / look.scale,
            height: height / look.scale,
            x: (x.low, x.high),
            y: (y.low, y.high),
        })
    }
}

fn rgb((red, green, blue): (u8, u8, u8)) -> RGBColor {
    RGBColor(red, green, blue)
}
