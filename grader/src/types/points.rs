//! Points, as exact decimals.

use std::borrow::Cow;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Neg, Sub};
use std::str::FromStr;

use rust_decimal::prelude::ToPrimitive;
use rust_decimal::{Decimal, RoundingStrategy};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Far above any course's total, and far enough below the decimal's range that sums cannot overflow.
const MOST: i64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(Decimal);

impl Points {
    pub const ZERO: Self = Self(Decimal::ZERO);

    /// `part` in `whole` of these points, to the hundredth that gradebooks keep.
    pub fn share(self, part: impl Into<Self>, whole: impl Into<Self>) -> Self {
        let exact = (self.0 * part.into().0).checked_div(whole.into().0);
        let rounding = RoundingStrategy::MidpointAwayFromZero;
        Self(exact.unwrap_or_default().round_dp_with_strategy(2, rounding))
    }

    pub fn times(self, factor: impl Into<Self>) -> Self {
        self.share(factor, 1)
    }
}

impl From<usize> for Points {
    fn from(count: usize) -> Self {
        Self(count.into())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.normalize().to_string())
    }
}

impl FromStr for Points {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match Decimal::from_str_exact(text.trim()) {
            Ok(value) if value.abs() <= Decimal::from(MOST) => Ok(Self(value)),
            Ok(_) => Err(format!("{text} is past the limit of {MOST} points")),
            Err(_) => Err(format!("{text:?} is not a number of points, such as 3 or 2.5")),
        }
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Neg for Points {
    type Output = Self;

    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::ZERO, Add::add)
    }
}

// JSON and TOML carry points as plain numbers. A float's shortest spelling is the decimal that was
// written, so the trip through `f64` is exact, and no arithmetic happens there.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.to_i64().filter(|_| self.0.is_integer()) {
            Some(whole) => serializer.serialize_i64(whole),
            None => serializer.serialize_f64(self.to_string().parse().unwrap_or(f64::NAN)),
        }
    }
}

impl<'de> Deserialize<'de> for Points {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = serde_json::Number::deserialize(deserializer)
            .map_err(|_| de::Error::custom("expected a number of points, such as 3 or 2.5"))?;
        number.to_string().parse().map_err(de::Error::custom)
    }
}

impl JsonSchema for Points {
    fn schema_name() -> Cow<'static, str> {
        "Points".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "number" })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tenths_add_up_exactly_and_survive_json() {
        let points: Vec<Points> = serde_json::from_str("[0.1, 0.2, 3]").unwrap();
        let total: Points = points.into_iter().sum();
        assert_eq!(serde_json::to_string(&total).unwrap(), "3.3");
    }

    #[test]
    fn a_share_is_rounded_to_hundredths() {
        assert_eq!(Points::from(1).share(2, 3).to_string(), "0.67");
        assert_eq!(Points::from(3).share(2, 3).to_string(), "2");
    }
}
