//! The beam search against the slow way: every sequence of rules in their order, and every short one in any order.

use fastrand::Rng;

use super::{COSTLY_RULE, Plan, Search};
use crate::advice::choice::candidates;
use crate::advice::context::Context;
use crate::advice::draft::Draft;
use crate::advice::graph::Graph;
use crate::advice::{Advised, Adviser, Outcome, Rewrite, Rule, matching};
use crate::analysis::Options;
use crate::input::ModelChoice;
use crate::kernel::{Kernel, Selection};
use crate::prediction::Prediction;

/// The beam's best plan may be slower than the best of all by this share.
const TOLERANCE: f64 = 0.1;

/// Each makes a term in `xmm1`.
const TERMS: [&str; 5] = [
    "vmovsd (%rsi,%rax,8), %xmm1",
    "vmovsd (%rsi,%rax,8), %xmm1\nvmulsd (%rdx,%rax,8), %xmm1, %xmm1",
    "vmovsd (%r8), %xmm2\nvmulsd (%rsi,%rax,8), %xmm2, %xmm1",
    "vmovsd (%rsi,%rax,8), %xmm2\nvmovapd %xmm2, %xmm3\nvmulsd %xmm3, %xmm3, %xmm1",
    "vmovsd (%rsi,%rax,8), %xmm1\nvdivsd %xmm4, %xmm1, %xmm1",
];
/// Each takes the term.
const USES: [&str; 5] = [
    "vaddsd %xmm1, %xmm0, %xmm0",
    "vaddsd %xmm1, %xmm0, %xmm0\nvmovsd %xmm0, (%rdi)",
    "vaddsd (%rdi), %xmm1, %xmm1\nvmovsd %xmm1, (%rdi)",
    "vfmadd231sd %xmm4, %xmm1, %xmm0\nvaddsd %xmm1, %xmm0, %xmm0",
    "vmovsd %xmm1, (%rdi,%rax,8)",
];

fn random_loop(random: &mut Rng) -> String {
    let (term, then) = (TERMS[random.usize(..TERMS.len())], USES[random.usize(..USES.len())]);
    format!(".globl f\nf:\n.L1:\n{term}\n{then}\naddq $1, %rax\ncmpq %rax, %rcx\njne .L1\nret\n")
}

impl<'a> Search<'a> {
    /// A search that has only its first steps.
    fn started(adviser: Adviser<'a>, context: &'a Context<'a>) -> Self {
        let mut search = Self::new(adviser, context);
        let found = matching::all(adviser.rules, context.graph, false, &mut Advised::default());
        for group in found.chunk_by(|a, b| a.rule.name == b.rule.name) {
            let finish = |draft: &Draft| Rewrite::of(draft, adviser.model, adviser.options).map_err(Outcome::Rejected);
            search.start_with(group, &candidates(context, group, finish, &mut Vec::new()));
        }
        search
    }

    /// Extends every plan by every later rule. One of fewer steps than `any_order` takes the earlier rules too.
    fn run_exhaustively(&mut self, any_order: usize) {
        let rules = self.rule_names();
        let mut index = 0;
        while index < self.plans.len() {
            let used = self.plans[index].rules();
            let places: Vec<usize> = used.iter().filter_map(|it| rules.iter().position(|rule| rule == it)).collect();
            for (place, rule) in rules.iter().enumerate() {
                let is_in_order = places.is_sorted() && places.iter().all(|&earlier| earlier < place);
                if is_in_order || used.len() < any_order && !used.contains(rule) {
                    let longer = self.extended(&self.plans[index], rule);
                    self.plans.extend(longer);
                }
            }
            index += 1;
        }
    }
}

/// Compares both searches on `count` loops, and returns how many of those have a plan of several steps.
fn compare_searches(seed: u64, count: usize, any_order: usize) -> usize {
    let mut random = Rng::with_seed(seed);
    let rules: Vec<Rule> = Rule::built_in().iter().filter(|rule| rule.name != COSTLY_RULE).cloned().collect();
    let mut with_plans = 0;
    for round in 0..count {
        let text = random_loop(&mut random);
        let kernel = Kernel::parse(text.clone(), &Selection { with_borders: true, ..Selection::default() });
        let arch = ["zen3", "skl", "zen4"][round % 3];
        let model = ModelChoice { arch: Some(arch.into()), ..ModelChoice::default() }.load(kernel.isa).unwrap().model;
        let adviser = Adviser { rules: &rules, model: &model, options: Options::default(), traces: false };
        let prediction = Prediction::new(&kernel.loops[0], &model, adviser.options);
        let graph = Graph::new(&model, &kernel.loops[0], &prediction.analysis);
        let context = Context::new(&graph, &prediction).unwrap();

        let (mut beam, mut all) = (Search::started(adviser, &context), Search::started(adviser, &context));
        beam.run();
        all.run_exhaustively(any_order);
        for suits in [Rewrite::is_drop_in as fn(&Rewrite) -> bool, |_| true] {
            let Some(best) = all.best(suits) else { continue };
            let cycles = |plan: &Plan| plan.rewrite.cycles().0;
            let found = beam.best(suits).unwrap_or_else(|| panic!("{} is missed on {arch} for\n{text}", best.name()));
            assert!(
                cycles(found) <= cycles(best) * (1.0 + TOLERANCE),
                "{} takes {}, but {} takes {} on {arch} for\n{text}",
                found.name(),
                cycles(found),
                best.name(),
                cycles(best)
            );
        }
        with_plans += usize::from(beam.best(|_| true).is_some_and(|plan| plan.advice.len() > 1));
    }
    with_plans
}

#[test]
fn the_beam_finds_the_best_plan() {
    assert!(compare_searches(1, 4, 0) >= 2);
}

#[test]
#[ignore = "slow"]
fn no_other_order_of_the_rules_is_better() {
    assert!(compare_searches(2, 15, 3) >= 8);
}
