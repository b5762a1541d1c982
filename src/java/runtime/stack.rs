//! The locals of every open call, and the operands that wait above them.
//!
//! Nearly every instruction comes here, which is why the short methods are inlined.

use crate::java::problem::Defect;
use crate::java::value::Value;

#[derive(Clone, Default)]
pub struct Stack(Vec<Value>);

impl Stack {
    #[inline]
    pub fn values(&self) -> &[Value] {
        &self.0
    }

    #[inline]
    pub fn height(&self) -> usize {
        self.0.len()
    }

    /// The height that is left under the top `count` values.
    #[inline]
    pub fn height_under(&self, count: usize) -> Result<usize, Defect> {
        self.0.len().checked_sub(count).ok_or(Defect::EmptyStack)
    }

    /// New places hold null.
    #[inline]
    pub fn set_height(&mut self, height: usize) {
        self.0.resize(height, Value::Null);
    }

    #[inline]
    pub fn at(&mut self, index: usize) -> Result<&mut Value, Defect> {
        self.0.get_mut(index).ok_or(Defect::LostValue)
    }

    #[inline]
    pub fn push(&mut self, value: Value) {
        self.0.push(value);
    }

    pub fn push_many(&mut self, values: &[Value]) {
        self.0.extend_from_slice(values);
    }

    #[inline]
    pub fn pop(&mut self) -> Result<Value, Defect> {
        self.0.pop().ok_or(Defect::EmptyStack)
    }

    /// A value is far quicker to look at where it lies than to [`Self::pop`].
    #[inline]
    pub fn top<const COUNT: usize>(&self) -> Result<&[Value; COUNT], Defect> {
        self.0.last_chunk().ok_or(Defect::EmptyStack)
    }

    #[inline]
    pub fn discard(&mut self, count: usize) -> Result<(), Defect> {
        self.0.truncate(self.height_under(count)?);
        Ok(())
    }

    pub fn pop_many(&mut self, count: usize) -> Result<Vec<Value>, Defect> {
        Ok(self.0.split_off(self.height_under(count)?))
    }

    /// Repeats the top `count` values.
    pub fn copy(&mut self, count: usize) -> Result<(), Defect> {
        self.0.extend_from_within(self.height_under(count)?..);
        Ok(())
    }
}
