//! Lists a stat type's numbers and curves, with their help and ranges, through `Reflect`.

use super::Curve;
use crate::files::join;
use fyrox::core::reflect::{FieldMetadata, Reflect};
use std::ops::RangeInclusive;

/// What a [`Field`] holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// A number with decimals.
    Number(f64),
    /// A whole number.
    Count(u32),
    /// A curve. The field's range applies to its y values.
    Curve(Curve),
}

/// One tunable value in a stat file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// Field names and list positions from the top of the file, such as `gun.muzzles_m.0.2`.
    pub path: String,
    /// What it does.
    pub help: String,
    /// The values allowed, in the unit that ends its name.
    pub range: RangeInclusive<f64>,
    /// Its value.
    pub value: Value,
}

impl Field {
    /// `None` unless `item` is a number or a curve.
    pub(super) fn of(item: &dyn Reflect, about: &FieldMetadata, path: &str, help: &str) -> Option<Self> {
        let any = item.as_any_raw();
        let value = (any.downcast_ref().copied().map(Value::Number))
            .or_else(|| any.downcast_ref::<f32>().map(|value| Value::Number(f64::from(*value))))
            .or_else(|| any.downcast_ref().copied().map(Value::Count))
            .or_else(|| any.downcast_ref().cloned().map(Value::Curve))?;
        let range = about.min_value.unwrap_or(f64::MIN)..=about.max_value.unwrap_or(f64::MAX);
        Some(Self { path: path.into(), help: one_line(help), range, value })
    }

    /// Why the value is not allowed, if it is not.
    pub(crate) fn objection(&self) -> Option<String> {
        let outside = |value: f64| match value {
            _ if !value.is_finite() => Some(format!("is {value}, which is not a finite number")),
            _ if self.range.contains(&value) => None,
            _ => Some(format!(
                "is {value}, outside its range of {} to {}",
                self.range.start(),
                self.range.end()
            )),
        };
        let objection = match &self.value {
            Value::Number(value) => outside(*value),
            Value::Count(count) => outside(f64::from(*count)),
            Value::Curve(Curve(points)) if points.is_empty() => Some("has no points".into()),
            Value::Curve(Curve(points)) => (points.iter())
                .find_map(|&(x, y)| match x.is_finite() {
                    true => Some(format!("at {x} {}", outside(y)?)),
                    false => Some(format!("has a point at {x}, which is not a finite number")),
                })
                .or_else(|| {
                    let pair = points.windows(2).find(|pair| pair[0].0 >= pair[1].0)?;
                    let (first, second) = (pair[0].0, pair[1].0);
                    Some(format!("has {second} after {first}; its points must be in rising order"))
                }),
        };
        objection.map(|objection| format!("`{}` {objection}", self.path))
    }
}

/// Every number and curve in `stats`, in the order of the type's fields.
pub(crate) fn fields(stats: &dyn Reflect) -> Vec<Field> {
    let mut found = Vec::new();
    walk(stats, "", "", &mut |item, about, path, help| {
        let field = about.and_then(|about| Field::of(item, about, path, help));
        let goes_in = field.is_none();
        found.extend(field);
        goes_in
    });
    found
}

/// Is given a value, its field unless it is an item of a list, its path and its help. It says whether to go into that.
type StatVisitor<'a> = dyn FnMut(&dyn Reflect, Option<&FieldMetadata>, &str, &str) -> bool + 'a;

/// Shows all that is inside `parent` to `visit`.
pub(super) fn walk(parent: &dyn Reflect, path: &str, help: &str, visit: &mut StatVisitor) {
    parent.as_array(&mut |array| {
        let Some(array) = array else { return };
        for (index, item) in
            (0..array.reflect_len()).filter_map(|index| Some((index, array.reflect_index(index)?)))
        {
            let path = join(path, &index.to_string());
            if visit(item, None, &path, help) {
                walk(item, &path, help, visit);
            }
        }
    });
    parent.fields_ref(&mut |fields| {
        for field in fields {
            // `Variant@0` is an enum's payload, which the file writes as the enum itself.
            let path = match field.name.split_once('@') {
                Some((_, "0")) => path.into(),
                named => join(path, named.map_or(field.name, |(_, name)| name)),
            };
            let (item, help) = (
                field.value.field_value_as_reflect(),
                Some(field.doc).filter(|doc| !doc.is_empty()).unwrap_or(help),
            );
            if visit(item, Some(field.metadata), &path, help) {
                walk(item, &path, help, visit);
            }
        }
    });
}

/// A doc comment on one line.
pub(super) fn one_line(help: &str) -> String {
    Vec::from_iter(help.split_whitespace()).join(" ")
}

/// Why each number in `stats` that is out of its range cannot stand.
pub(crate) fn objections(stats: &dyn Reflect) -> impl Iterator<Item = String> + use<> {
    fields(stats).into_iter().filter_map(|field| field.objection())
}
