//! Stands in for the Linux jail on other systems. No value of these types can exist.

use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::path::Path;

use super::{Blocked, Guards, Member, Role};
use crate::run::platform::{Launch, Policy};

#[derive(Clone, Debug)]
pub enum Never {}

pub type Kernel = Never;
pub type Jail = Never;
pub type Supervisor = Never;

impl Never {
    pub fn probe() -> Result<Self, &'static str> {
        Err("only Linux has the means")
    }

    pub fn new(kernel: &Self, _: &Policy, _: &Path) -> Self {
        match *kernel {}
    }

    pub fn lack(&self) -> Option<&'static str> {
        match *self {}
    }

    pub fn own_folder(&self) -> Option<&Path> {
        match *self {}
    }

    pub fn guards(&self) -> Guards {
        match *self {}
    }

    pub fn admit(&self, _: &Launch, _: Role, _: Option<BorrowedFd<'_>>) -> io::Result<Self> {
        match *self {}
    }

    pub fn enter(&self) -> io::Result<()> {
        match *self {}
    }

    pub fn forget_attempt(&self) {
        match *self {}
    }

    pub fn supervise(self, _: i32) -> io::Result<Self> {
        match self {}
    }

    pub fn contains(&self) -> bool {
        match *self {}
    }

    pub fn saw_no_fork(&self) -> bool {
        match *self {}
    }

    pub fn saw_tampering(&self) -> bool {
        match *self {}
    }

    pub fn forget_tampering(&self) {
        match *self {}
    }

    pub fn set_deputy(&self, _: i32) {
        match *self {}
    }

    pub fn forget_forks(&self) {
        match *self {}
    }

    pub fn exit(&self) -> BorrowedFd<'_> {
        match *self {}
    }

    pub fn blocked(&self, _: &[Member], _: BorrowedFd<'_>) -> Option<Blocked> {
        match *self {}
    }

    pub fn answer(
        &self,
        _: impl FnOnce(&dyn Fn(BorrowedFd<'_>) -> bool) -> io::Result<()>,
    ) -> io::Result<()> {
        match *self {}
    }
}

impl AsFd for Never {
    fn as_fd(&self) -> BorrowedFd<'_> {
        match *self {}
    }
}
