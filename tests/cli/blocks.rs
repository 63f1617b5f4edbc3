//! Functions without a loop.

use crate::support::{folder_with, run_in, tool};

const SQUARES: &str = ".globl f\nf:\n imulq %rdi, %rdi\n imulq %rdi, %rdi\n imulq %rdi, %rdi\n movq %rdi, %rax\n ret\n\
                       .globl g\ng:\n decq %rdi\n jne g\n ret\n";

const SCALE: &str = "\
 .globl scale
 .type scale,%function
scale:
 sub sp, sp, #16
 str d8, [sp]
 movi v7.4s, #3
 ldr q0, [x0]
 mul v0.4s, v0.4s, v7.4s
 shl v0.4s, v0.4s, #2
 str q0, [x0]
 ldr q0, [x0, #16]
 mul v0.4s, v0.4s, v7.4s
 shl v8.4s, v0.4s, #2
 str q8, [x0, #16]
 ldr q0, [x0, #32]
 mul v0.4s, v0.4s, v7.4s
 shl v0.4s, v0.4s, #2
 str q0, [x0, #32]
 ldr d8, [sp]
 add sp, sp, #16
 ret
";

#[test]
fn a_block_has_a_latency_and_a_throughput_and_no_chain() {
    let folder = folder_with(&[("f.s", SQUARES)]);
    let block = &run_in(folder.path(), "analyze --json --arch skl f.s --function f").loops()[0];
    assert_eq!((&block["kind"], &block["cycles"]), (&"block".into(), &3.0.into()));
    assert!((9.0..=11.0).contains(&block["latency"].as_f64().unwrap()), "{block}");
    assert_eq!(block["chains"].as_array().unwrap().len(), 0);
    assert_eq!(run_in(folder.path(), "analyze --json f.s --function g").loops()[0]["kind"], "loop");
}

#[test]
#[cfg(all(target_arch = "x86_64", target_os = "linux"))]
fn a_block_is_measured_both_ways() {
    let folder = folder_with(&[("f.s", SQUARES)]);
    let case = &run_in(folder.path(), "bench --json f.s --function f").json()[0];
    let (together, alone) = (&case["measured"]["min"], &case["measured_latency"]["median"]);
    assert!(together.as_f64().unwrap() > 0.0 && alone.as_f64().unwrap() > 0.0, "{case}");
}

#[test]
fn a_block_is_scheduled_inside_its_frame_and_gets_no_advice_for_loops() {
    let folder = folder_with(&[("scale.s", SCALE)]);
    let block = &run_in(folder.path(), "advise --json --arch a55 scale.s").loops()[0];
    let advice = block["advice"].as_array().unwrap();
    assert_eq!(advice.iter().map(|it| &it["rule"]).collect::<Vec<_>>(), ["schedule"]);
    assert!(advice[0]["latency_after"].as_f64().unwrap() < 0.8 * block["latency"].as_f64().unwrap());

    assert_eq!(run_in(folder.path(), "advise --arch a55 scale.s -o new.s").status, 0);
    let new = std::fs::read_to_string(folder.path().join("new.s")).unwrap();
    let order = ["sub sp", "str d8", "ldr d8", "add sp", "ret"].map(|text| new.find(text).unwrap());
    assert!(order.is_sorted(), "{new}");
}

#[test]
#[ignore = "needs a cross compiler and qemu"]
fn a_scheduled_block_computes_what_it_did() {
    let driver = "#include <stdio.h>\nvoid scale(int *);\nint main(void) {\n int a[13];\n for (int i = 0; i < 13; i++) a[i] = i + 1;\n\
                  scale(a);\n for (int i = 0; i < 13; i++) printf(\"%d \", a[i]);\n}\n";
    let folder = folder_with(&[("scale.s", SCALE), ("main.c", driver)]);
    assert_eq!(run_in(folder.path(), "advise --arch a55 scale.s -o new.s").status, 0);
    tool(folder.path(), "aarch64-linux-gnu-gcc -static main.c new.s -o new");
    assert_eq!(tool(folder.path(), "qemu-aarch64 new"), b"12 24 36 48 60 72 84 96 108 120 132 144 13 ");
}
