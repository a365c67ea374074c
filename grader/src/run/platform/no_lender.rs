//! Stands in for the lender on all systems but Linux on x86-64. No value of it can exist.

use std::io;
use std::time::Duration;

use super::{Forked, Sandbox};

pub enum Lender {}

impl Lender {
    pub fn suits(_: &Sandbox) -> bool {
        false
    }

    pub fn new(_: Forked, _: impl FnOnce() -> io::Result<()>) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn lend(&mut self) -> io::Result<()> {
        match *self {}
    }

    pub fn is_in_use(&self) -> bool {
        match *self {}
    }

    pub fn has_breached(&self) -> bool {
        match *self {}
    }

    pub fn cpu(&self) -> Duration {
        match *self {}
    }

    pub fn recall(&mut self) {
        match *self {}
    }

    pub fn keep_near(&self) -> impl Sized + use<> {
        None::<()>
    }
}

/// Dropping is how a lender is ended.
impl Drop for Lender {
    fn drop(&mut self) {}
}
