//! Comparisons of pictures that are given as data.

mod drawings;
mod plots;
