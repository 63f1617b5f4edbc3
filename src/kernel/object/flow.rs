//! One function of a binary as [`Code`], from the cheap sweep alone.

use std::borrow::Cow;

use super::function::View;
use super::image::GotEntry;
use crate::isa::{Field, Flow, Linkage, Outline, Sweep, Target};
use crate::kernel::cfg::{Callee, Code, NodeId, Returns};
use crate::kernel::symbols::never_returns;
use crate::units::Line;

pub struct MachineCode<'a> {
    view: View<'a>,
    pub outlines: Vec<Outline>,
    /// The index of each jump whose table could be read, with each address in the table.
    cases: Vec<(usize, u64)>,
    /// Whether a callee's own code is searched for a return. Otherwise only its name tells. The search goes one call
    /// deep, so that opening one function never reads the whole binary.
    reads_callees: bool,
}

/// What a call leads to.
#[derive(Default)]
struct Destination<'a> {
    name: Option<Cow<'a, str>>,
    /// Its section and address.
    place: Option<(usize, u64)>,
}

impl<'a> MachineCode<'a> {
    pub fn new(view: View<'a>) -> Self {
        let Sweep { outlines, cases, .. } = view.sweep();
        Self { view, outlines, cases, reads_callees: true }
    }

    pub fn node_at(&self, address: u64) -> Option<NodeId> {
        self.outlines.binary_search_by_key(&address, |outline| outline.extent.address).ok().map(NodeId::new)
    }

    pub fn address(&self, node: NodeId) -> u64 {
        self.outlines[node].extent.address
    }

    /// Without a jump that goes backwards there can be no loop, and no graph need be drawn.
    pub fn jumps_back(&self) -> bool {
        let start = self.view.function.addresses.start;
        self.outlines.iter().any(|outline| {
            self.target_address(outline).is_some_and(|target| (start..=outline.extent.address).contains(&target))
        })
    }

    /// The address in this section that a direct jump or branch goes to.
    fn target_address(&self, outline: &Outline) -> Option<u64> {
        let (Flow::Jump(Target::Address(address)) | Flow::Branch(Target::Address(address))) = outline.flow else {
            return None;
        };
        let Some(relocation) = self.view.section.relocation_in(outline.extent.address..outline.extent.end()) else {
            return Some(address);
        };
        let (section, address) = relocation.definition?;
        if relocation.name.is_empty() || section != self.view.function.section {
            return None;
        }
        Some(address)
    }

    fn destination(&self, call: &Outline) -> Destination<'a> {
        let view = self.view;
        if let Some(relocation) = view.section.relocation_in(call.extent.address..call.extent.end()) {
            if !relocation.name.is_empty() {
                return Destination { name: Some(view.text(&relocation.name)), place: relocation.definition };
            }
            let field = Field { address: relocation.address, stored: 0, origin: Some(call.extent.end()) };
            let name = view.relocation(field).filter(|it| it.offset == 0).map(|it| it.symbol.into_string().into());
            return Destination { name, place: None };
        }
        let address = match (&call.flow, call.slot.and_then(|slot| view.image.slots.get(&slot))) {
            (_, Some(GotEntry::Named(name))) => return Destination { name: Some(view.text(name)), place: None },
            (_, Some(GotEntry::Address(address))) | (Flow::Call(Target::Address(address)), _) => *address,
            _ => return Destination::default(),
        };
        let Some(section) = view.image.section_at(view.function.section, address) else {
            return Destination::default();
        };
        Destination { name: view.import(section, address), place: Some((section, address)) }
    }

    fn call_returns(&self, call: &Outline) -> bool {
        let Destination { name, place } = self.destination(call);
        let callee = place.and_then(|(section, address)| {
            self.view.function_at(section, address).filter(|callee| callee.function.addresses.start == address)
        });
        match callee {
            Some(callee) if self.reads_callees => {
                *callee.function.returns.get_or_init(|| !is_named_as_failure(callee) && has_way_out(callee))
            }
            Some(callee) => !is_named_as_failure(callee),
            None => name.is_none_or(|name| !never_returns(&name)),
        }
    }
}

fn is_named_as_failure(function: View) -> bool {
    function.symbol().is_some_and(|symbol| never_returns(&function.text(&symbol.name)))
}

fn has_way_out(function: View) -> bool {
    let code = MachineCode { reads_callees: false, ..MachineCode::new(function) };
    code.outlines.is_empty() || Returns::new(&code).may_return(NodeId::new(0))
}

impl Code for MachineCode<'_> {
    fn node_count(&self) -> usize {
        self.outlines.len()
    }

    fn flow(&self, node: NodeId) -> &Flow {
        &self.outlines[node].flow
    }

    fn next(&self, node: NodeId) -> Option<NodeId> {
        Some(node.following()).filter(|next| next.index() < self.outlines.len())
    }

    fn target(&self, jump: NodeId) -> Option<NodeId> {
        self.node_at(self.target_address(&self.outlines[jump])?)
    }

    fn callee(&self, call: NodeId) -> Callee {
        let ends_function = self.outlines[call.following().index()..].iter().all(|after| after.padding);
        if !ends_function && self.call_returns(&self.outlines[call]) { Callee::Returns } else { Callee::NeverReturns }
    }

    fn is_padding(&self, node: NodeId) -> bool {
        self.outlines[node].padding
    }

    fn function_end(&self, _: NodeId) -> NodeId {
        NodeId::new(self.outlines.len())
    }

    fn table_entries(&self) -> Vec<(NodeId, NodeId)> {
        self.cases.iter().filter_map(|&(jump, address)| Some((NodeId::new(jump), self.node_at(address)?))).collect()
    }

    fn is_computed_jump(&self, node: NodeId) -> bool {
        let outline = &self.outlines[node];
        outline.flow == Flow::Jump(Target::Indirect) && outline.slot.is_none()
    }

    fn may_hide_table(&self, _: NodeId) -> bool {
        true
    }

    /// Unless the code is of the user's text, it is a line of the function's listing, which starts with a heading.
    fn line(&self, node: NodeId) -> Line {
        let written = self.view.section.written_at(self.address(node));
        written.map_or(Line::from_index(node.index() + 1), |written| written.line)
    }

    fn heat(&self, node: NodeId) -> f32 {
        self.view.heat(self.outlines[node].extent).unwrap_or(0.0)
    }
}
