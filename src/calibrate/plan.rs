//! What to measure, in an order in which later subjects can rely on earlier ones.

use rustc_hash::FxHashSet;

use crate::generate::probes::{self, CLASSES, Form, form_name};
use crate::host::has_extension;
use crate::isa::{Flow, Idiom, Instruction, Isa};
use crate::model::Model;

pub enum Subject {
    DispatchWidth,
    LoadLatency,
    /// Of a register class.
    Loads(&'static str),
    Stores(&'static str),
    Moves(&'static str),
    Form(Box<Form>),
}

impl Subject {
    pub fn name(&self) -> String {
        match self {
            Self::DispatchWidth => "dispatch width".into(),
            Self::LoadLatency => "load latency".into(),
            Self::Loads(class) => format!("{class} loads"),
            Self::Stores(class) => format!("{class} stores"),
            Self::Moves(class) => format!("{class} moves"),
            Self::Form(form) => form_name(&form.instruction),
        }
    }

    pub(super) fn accesses_memory(&self) -> bool {
        match self {
            Self::LoadLatency | Self::Loads(_) | Self::Stores(_) => true,
            Self::DispatchWidth | Self::Moves(_) => false,
            Self::Form(form) => !form.instruction.memory.is_empty(),
        }
    }

    fn rank(&self) -> u8 {
        match self {
            Self::Form(_) => 1 + u8::from(self.accesses_memory()),
            _ => 0,
        }
    }
}

fn runs(instruction: &Instruction) -> bool {
    instruction.extensions.iter().all(|name| has_extension(name))
}

#[derive(Default)]
pub struct Plan {
    subjects: Vec<Subject>,
    /// The forms that have no probes, each with the reason.
    pub left_out: Vec<(String, String)>,
    seen: FxHashSet<String>,
}

impl Plan {
    /// Adds the form of `instruction`, and that of its operation on registers.
    pub fn add_form(&mut self, instruction: &Instruction, isa: Isa) {
        match Form::new(instruction, isa) {
            Ok(form) => self.add(form),
            Err(reason) => {
                let name = form_name(instruction);
                if !self.left_out.iter().any(|(known, _)| *known == name) {
                    self.left_out.push((name, reason));
                }
            }
        }
    }

    /// Adds a loop's forms, and the figures of the core that it rests on. Its branches and idioms go unmentioned.
    pub fn add_loop<'a>(&mut self, body: impl Iterator<Item = &'a Instruction>, isa: Isa) {
        self.push(Subject::DispatchWidth);
        for instruction in body.filter(|it| it.flow == Flow::Next && it.idiom.is_none_or(|idiom| idiom == Idiom::Move))
        {
            if let Some(form) = Form::new(instruction, isa).ok().filter(|_| !instruction.memory.is_empty()) {
                let loads =
                    [Subject::LoadLatency, Subject::Loads(form.class())].into_iter().filter(|_| instruction.loads());
                let stores = instruction.stores().then(|| Subject::Stores(form.class()));
                loads.chain(stores).for_each(|subject| self.push(subject));
            }
            self.add_form(instruction, isa);
        }
    }

    /// Adds the core's figures and every form on registers that the host can run.
    pub fn add_all(&mut self) {
        self.push(Subject::DispatchWidth);
        self.push(Subject::LoadLatency);
        let has_class = |class: &&str| probes::transfers(class).is_ok_and(|[load, ..]| runs(&load.instruction));
        for class in CLASSES.into_iter().filter(has_class) {
            self.push(Subject::Loads(class));
            self.push(Subject::Stores(class));
            // The rivals come first, since the ports of the other forms are found with them.
            probes::rivals(class).into_iter().filter(|it| runs(&it.instruction)).for_each(|rival| self.add(rival));
        }
        probes::all_forms(|it| runs(it) && it.memory.is_empty()).into_iter().for_each(|form| self.add(form));
    }

    /// The memory forms not yet planned that an entry in the top file reaches. They may not work as the registers' do.
    pub fn affected_accesses(&self, model: &Model) -> Vec<Subject> {
        let top = model.files().len() - 1;
        let is_reached = |it: &Instruction| model.cost(it).entries.iter().any(|entry| usize::from(entry.layer) == top);
        let forms = probes::all_forms(|it| runs(it) && !it.memory.is_empty() && is_reached(it));
        forms
            .into_iter()
            .map(|form| Subject::Form(Box::new(form)))
            .filter(|it| !self.seen.contains(&it.name()))
            .collect()
    }

    fn add(&mut self, form: Form) {
        if let Some(operation) = form.register_form() {
            self.add(operation);
        }
        let is_move = form.instruction.idiom == Some(Idiom::Move);
        self.push(if is_move { Subject::Moves(form.class()) } else { Subject::Form(Box::new(form)) });
    }

    fn push(&mut self, subject: Subject) {
        if self.seen.insert(subject.name()) {
            let position = self.subjects.partition_point(|earlier| earlier.rank() <= subject.rank());
            self.subjects.insert(position, subject);
        }
    }

    pub fn subjects(&self) -> &[Subject] {
        &self.subjects
    }
}
