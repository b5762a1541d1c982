//! The locals of every open call, and the operands that wait above them.

use crate::java::problem::Defect;
use crate::java::value::Value;

#[derive(Clone, Default)]
pub struct Stack(Vec<Value>);

impl Stack {
    pub fn values(&self) -> &[Value] {
        &self.0
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    /// The height that is left under the top `count` values.
    pub fn height_under(&self, count: usize) -> Result<usize, Defect> {
        self.0.len().checked_sub(count).ok_or(Defect::EmptyStack)
    }

    /// New places hold null.
    pub fn set_height(&mut self, height: usize) {
        self.0.resize(height, Value::Null);
    }

    pub fn at(&mut self, index: usize) -> Result<&mut Value, Defect> {
        self.0.get_mut(index).ok_or(Defect::LostValue)
    }

    pub fn push(&mut self, value: Value) {
        self.0.push(value);
    }

    pub fn push_many(&mut self, values: &[Value]) {
        self.0.extend_from_slice(values);
    }

    pub fn pop(&mut self) -> Result<Value, Defect> {
        self.0.pop().ok_or(Defect::EmptyStack)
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
