use super::*;

#[test]
fn objdump_with_source_and_wrapped_bytes() {
    let text = "a.o:     file format elf64-x86-64\n\nDisassembly of section .text:\n\n0000000000000000 <_Z1fv>:\n\
                /src/a.rs:3\n   0:\t90                   \tnop\n    a: u32\n\
                1:\t48 ba f1 de bc 9a 78 \tmovabs $0x123456789abcdef1,%rdx\n   8:\t56 34 12 \n  add(x);\n\
                b:\t75 f4                \tjne    1 <_Z1fv+0x1>\n\
                Disassembly of section .text.g:\n0000000000000000 <g>:\n   0:\t90 \tnop\n   1:\t75 fd \tjne 0 <g>\n";
    let kernel = check(text, &["f+0x1 in f(): 9 12!", "g in g: 15 16!"]);
    assert_eq!(texts(&kernel.loops[0])[1], "jne 1 <_Z1fv+0x1>");
}

#[test]
fn mnemonics_that_are_hexadecimal() {
    let kernel =
        check("0000 <f>:\n 0:\taddb   $0x1,(%rax)\n 3:\tdecb   (%rax)\n 5:\tjne    0 <f>\n", &["f in f: 2 3 4!"]);
    assert_eq!(texts(&kernel.loops[0])[0], "addb $0x1,(%rax)");
    check("1: addb $1, %al\njne 1b\n", &["1: 1 2!"]);
}

#[test]
fn a_listing_in_a_comment_is_a_comment() {
    check("/*\n 0:\t90 \tnop\n*/\n.L: jne .L\n", &[".L: 4!"]);
}

#[test]
fn gdb() {
    let text = "Dump of assembler code for function hash:\n3\t  h += *p;\n\
                => 0x0000555555555130 <+0>:\t48 03 07\tadd    rax,QWORD PTR [rdi]\n   \
                0x0000555555555133 <+3>:\t75 fb\tjne    0x555555555130 <hash>\nEnd of assembler dump.\n";
    check(text, &["hash in hash: 3 4!"]);
    check(
        "   0x1130 <v<int>::f(int)+4>:\tnop\n=> 0x1131 <v<int>::f(int)+5>:\tjne 0x1130 <v<int>::f(int)+4>\n",
        &["v::f+4 in v<int>::f(int): 1 2!"],
    );
}

fn addresses(kernel: &Kernel) -> Vec<crate::isa::Address> {
    kernel.loops[0].body.iter().flat_map(|step| &step.instruction.memory).map(|access| access.address.clone()).collect()
}

#[test]
fn one_variable_has_one_address() {
    let linked = "1000 <f>:\n 1000:\tmov 0x3009(%rip),%rax # 4010 <x>\n 1007:\tmov %rax,0x3002(%rip) # 4010 <x>\n\
                  100e:\tmov %rax,0x3003(%rip) # 4018 <y>\n 1015:\tjne 1000 <f>\n";
    let object = "0000 <f>:\n 0:\tmov 0x0(%rip),%eax # 6 <f+0x6>\n\t\t\t2: R_X86_64_PC32\tx-0x4\n\
                  6:\taddl $0x1,0x0(%rip) # d <f+0xd>\n\t\t\t8: R_X86_64_PC32\tx-0x5\n\
                  d:\tmov %eax,0x0(%rip) # 13 <f+0x13>\tf: R_X86_64_PC32\ty-0x4\n 13:\tjne 0 <f>\n";
    for text in [linked, object] {
        let found = addresses(&parse(text));
        assert_eq!(found[0], found[1]);
        assert_ne!(found[0], found[2]);
    }
}

#[test]
fn an_unlinked_tail_call_closes_no_cycle() {
    let kernel = parse("0000 <f>:\n 0:\tje 8 <f+0x8>\n 2:\tnop\n 3:\tjmp 8 <f+0x8>\n 8:\tjmp 2 <f+0x2>\n");
    assert!(messages(&kernel)[0].contains("no loop"));
}

#[test]
fn perf_takes_the_hottest_path_and_names_the_hottest_loop() {
    let text = " Percent |\tSource code & Disassembly of p\n : 5    0000000000001000 <f>:\n\
                1.00 :   1000:   nop\n 0.00 :   1001:   jne    1000 <f>\n : 6    x++;\n\
                30.00 :   1002:   je     1005 <f+0x5>\n 0.01 :   1004:   nop\n\
                60.00 :   1005:   jne    1002 <f+0x2>\n";
    let kernel = check(text, &["f in f: 3 4!", "f+0x2 in f: 6! 8!"]);
    assert_eq!((kernel.hottest(), kernel.loops[1].heat()), (Some(1), 90.0));
    assert_eq!(parse(".L: jne .L").hottest(), None);
}

#[test]
fn perf_without_addresses() {
    let text = [
        "Percent",
        "            0000000000001180 <hash>:",
        "              xor    %ebx,%ebx",
        "        28:   xor    %rax,%rbx",
        "            for (;;)",
        "              h *= k",
        " 18.12        imul   %r14,%rbx",
        "              cmp    %rbp,%r13",
        "            ↑ jne    28",
        "            ← ret",
    ];
    check(&text.join("\n"), &["0x28 in hash: 4 7 8 9!"]);
}

#[test]
fn an_arm_literal_pool_is_not_code() {
    let text = "00001000 <f>:\n\
                1000:\ted9f 0b03 \tvldr\td0, [pc, #12]\t@ 1010 <f+0x10>\n\
                1004:\t3801      \tsubs\tr0, #1\n\
                1006:\td1fd      \tbne.n\t1004 <f+0x4>\n\
                1008:\tf7ff fffa \tbl\t2000 <abort>\n\
                100c:\tffff ffff \t\t\t@ <UNDEFINED> instruction: 0xffffffff\n\
                1010:\t3801      \tsubs\tr0, #1\n\
                1012:\t3801      \tsubs\tr0, #1\n\
                1014:\td1fc      \tbne.n\t1010 <f+0x10>\n\
                1016:\te7f7      \tb.n\t1008 <f+0x8>\n";
    assert!(messages(&check(text, &["f+0x4 in f: 3 4!"])).is_empty());
}

/// The mnemonics of the only loop, which must be read without a message.
#[track_caller]
fn mnemonics(text: &str) -> String {
    let kernel = parse(text);
    assert_eq!((messages(&kernel), kernel.loops.len()), (Vec::new(), 1), "{text}");
    kernel.loops[0].body.iter().map(|step| step.instruction.mnemonic.as_str()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check_error(text: &str, line: u32, cause: &str) {
    let kernel = parse(text);
    let is_wanted = |it: &Diagnostic| it.is_error() && it.line == Some(Line(line)) && it.message.contains(cause);
    assert!(kernel.diagnostics.iter().any(is_wanted), "{:?}", messages(&kernel));
}

#[test]
fn every_tool_gives_the_same_loop() {
    let listings: [&[&str]; 15] = [
        // perf's screen, with a jump drawn, a scroll bar and decimal commas.
        &[
            "Percent│       xor    %eax,%eax     ▒",
            "  3,10 │ a8:┌─→imul   %rdx,%rax     ◆",
            "       │     h *= k;                ▒",
            "       │    │  dec    %rcx          ▒",
            " 96,90 │    └──jne    a8            ▒",
        ],
        &["Period", "   66000000  18:   imul %rdx,%rax", "                   dec  %rcx", "          1      ↑ jne  18"],
        &["   264    264  18:   imul %rdx,%rax", "                     dec  %rcx", "     1      0      ↑ jne  18"],
        &[
            "Percent",
            "            0000000000001130 <f>:",
            "              90                      nop",
            "   264        48 0f af c2             imul   %rdx,%rax",
            "              48 ff c9                dec    %rcx",
            "              75 f7                   jne    1131 <f+0x1>",
        ],
        &["  264  2 :  1130:  imul %rdx,%rax // a.c:5", "  0  0 :  1134:  dec %rcx", "  1  0 :  1137:  jne 1130 <f>"],
        &[
            "   0x1130 <f+0>:\timul %rdx,%rax",
            "--Type <RET> for more, q to quit, c to continue without paging--   0x1134 <f+4>:\tdec %rcx",
            "--Type <RET> for more, q to quit, c to continue without paging--c",
            "B+>0x1137 <f+7>:\tjne 0x1130 <f>",
        ],
        &[
            "a.out`f:",
            "    0x100003f50 <+0>: imulq  %rdx, %rax",
            "->  0x100003f54 <+4>: decq   %rcx",
            "    0x100003f57 <+7>: jne    0x100003f50               ; <+0> at a.c:5:3",
        ],
        &["a.out[0x1130] <+0>: imul rax, rdx", "a.out[0x1134] <+4>: dec rcx", "a.out[0x1137] <+7>: jne 0x1130 ; <+0>"],
        &["_f:", "0000000000000010\timulq\t%rdx, %rax", "0000000000000014\tdecq\t%rcx", "0000000000000017\tjne\t0x10"],
        // dumpbin
        &[
            "f:",
            "  0000000000000010: 48 69 C0 00 01 00  imul        rax,rax,100h",
            "                    00",
            "  0000000000000017: 48 FF C9           dec         rcx",
            "  000000000000001A: 75 F4              jne         0000000000000010",
        ],
        // Compiler Explorer's binary mode
        &["f(long):", " xor    eax,eax", " imul   rax,rdx", " dec    rcx", " jne    401132 <f(long)+0x2>", " ret"],
        &[
            "  3.10%  ↗  0x00007f3a1c2b4ea0:   imul   %rdx,%rax;*lmul {reexecute=0 rethrow=0}",
            "         │                                        ; - demo.Hash::fold@13 (line 21)",
            "         │  0x00007f3a1c2b4ea4:   dec    %rcx",
            "         ╰  0x00007f3a1c2b4ea7:   jne    0x00007f3a1c2b4ea0    ;*goto {reexecute=0}",
        ],
        &[
            "---- TRACE 1 mcode 9",
            "->LOOP:",
            "0bcbfff0  imul rax, rdx",
            "0bcbfff4  dec rcx",
            "0bcbfff7  jnz 0x0bcbfff0\t->LOOP",
        ],
        &[
            "G_M000_IG03:   ;; offset=0x0040",
            "  imul rax, gword ptr [rdx+0x10]",
            "  dec rcx",
            "  jne SHORT G_M000_IG03",
        ],
        &[
            "   1              \t.L3:",
            "   2 0000 480FAFC2 \t\timulq %rdx, %rax",
            "   5:a.c           ****     n--;",
            "   3 0004 48FFC9   \t\tdecq %rcx",
            "   4 0007 75F7     \t\tjne .L3",
        ],
    ];
    for lines in listings {
        assert_eq!(mnemonics(&lines.join("\n")), "imul dec jne", "{lines:#?}");
    }
}

#[test]
fn counts_of_samples_become_percentages() {
    let kernel =
        parse(" Samples |\tSource code & Disassembly of p\n 30 :  10:  nop\n 10 :  11:  jne 10 <f>\n 40 :  13:  ret\n");
    assert_eq!(kernel.loops[0].heat(), 50.0);
}

#[test]
fn colour_is_no_part_of_the_text() {
    let text =
        "  0:\t\x1b[33mdec\x1b[0m %rcx\n  3:\t\x1b[01;31m\x1b[Kjne\x1b[m\x1b[K \x1b[35m0\x1b[0m <\x1b[32mf\x1b[0m>\n";
    assert_eq!(mnemonics(text), "dec jne");
}

#[test]
fn a_row_that_is_not_understood_is_an_error_on_its_line() {
    let with = |row: &str| format!("1130 <f>:\n 1130:\tinc %rax\n 1133:\tinc %rbx\n{row}\n 1137:\tjne 1130 <f>\n");
    check_error(&with("\timul %rdx,%rax"), 4, "lacks the address");
    check_error(&with("+ 1135:\timul %rdx,%rax"), 4, "before its address");
    check_error(&with("\t..."), 4, "left out");
    check_error(&with(" 1135:\td5 \t(bad)"), 4, "did not decode");
    check_error(" 1.00   18:   inc %rax\n   imul %rdx,%rax\n            ↑ jne 18\n", 2, "does not line up");
    check_error(
        "0 <f>:\n 0:\t4e82a420 \tadd x0, x0, #1\n 4:\t4e82a420 \t.word\t0x4e82a420\n 8:\t17fffffe \tb 0 <f>\n",
        3,
        "did not decode",
    );
}

#[test]
fn an_unknown_mnemonic_in_perfs_column_is_kept() {
    let kernel = parse(" 1.00   18:   inc %rax\n            x++;\n              frob rax, rdx\n            ↑ jne 18\n");
    assert_eq!(lines(&kernel.loops[0]), [1, 3, 4]);
}

#[test]
fn quoted_assembly_is_not_counted_twice() {
    let text = "0000 <f>:\n1:\tinc %rax\n   0:\tinc    %rax\n\tjne 1b\n   3:\tjne    0 <f>\n";
    assert_eq!(lines(&parse(text).loops[0]), [3, 5]);
}

#[test]
fn gdb_in_source_order() {
    let with = |last: u32| {
        format!(
            "Dump of assembler code for function f:\n4\t  while (--n)\n   0x1134 <+4>:\tdec %rcx\n   \
             0x1137 <+7>:\tjne {last:#x} <f>\n\n5\t    h *= k;\n   {last:#x} <+0>:\timul %rdx,%rax\n"
        )
    };
    assert_eq!(mnemonics(&with(0x1130)), "imul dec jne");
    check_error(&with(0x1120), 7, "gdb left out");
}

#[test]
fn bare_hexadecimal_is_never_decimal() {
    let kernel = parse("M00_L00:\n  mov rax,[rcx+10]\n  mov [rcx+rdx*8+0A8],rax\n  jl short M00_L00\n");
    assert_eq!(addresses(&kernel).iter().map(|it| it.displacement).collect::<Vec<_>>(), [0x10, 0xa8]);
    check_error("00401000  mov rax,[rcx+10]\n00401004  jne 00401000\n", 1, "decimal or hexadecimal");
    assert_eq!(addresses(&parse("00401000  mov rax, [rcx + 10]\n00401004  jne 0x401000\n"))[0].displacement, 10);
}

#[test]
fn methods_of_dotnet_share_their_labels() {
    let method =
        |name: &str| format!("; C.{name}()\nM00_L00:\n  nop\nM00_L01:\n  jl short M00_L00\n; Total bytes of code 3\n");
    check(&(method("A") + &method("B")), &["M00_L00 in C.A(): 3 5!", "M00_L00 in C.B(): 9 11!"]);
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    for (text, name) in [
        ("a.o:     file format elf64-littleriscv\n", "RISC-V"),
        ("a.o:\tfile format elf32-i386\n", "32-bit x86"),
        ("TEXT main.sum(SB) /src/main.go\n", "Go"),
        ("  main.go:5\t\t0x48e7e0\t\t4801d8\t\tADDQ BX, AX\n", "Go"),
        ("\t0x0003 00003 (main.go:5)\tADDQ\tBX, AX\n", "Go"),
        ("0x7f2c1c0c4084    44  488b59d0             REX.W movq rbx,[rcx-0x30]\n", "V8"),
        ("[MachCode]\n  0x00007f3a1c2b4ea0: 8984 2400 | c0fe ffff\n", "hsdis"),
        ("     3 00000000 31C0                    f:  xor eax, eax\n", "NASM"),
        ("<f>:\n\tsubs\tr0, #1\n\tadds\tr1, #1\n\tbne.n\t<f+0x2>\n", "no addresses"),
    ] {
        check_refused(&parse(text), name);
    }
}

#[test]
fn variables_are_named_by_relocations_or_not_guessed() {
    let x86 = "0000 <f>:\n 0:\tmov 0x0(,%rax,4),%edx\n\t\t\t3: R_X86_64_32S\ta\n\
               7:\tmov %edx,0x0(,%rax,4)\n\t\t\ta: R_X86_64_32S\tb+0x4\n e:\tjne 0 <f>\n";
    let aarch64 = "0000 <f>:\n 0:\tadrp x8, 0 <f>\n\t\t\t0: R_AARCH64_ADR_PREL_PG_HI21\ta\n\
                   4:\tldr w1, [x8]\n\t\t\t4: R_AARCH64_LDST32_ABS_LO12_NC\ta\n\
                   8:\tadrp x9, 0 <f>\n\t\t\t8: R_AARCH64_ADR_PREL_PG_HI21\tb\n\
                   c:\tstr w1, [x9]\n\t\t\tc: R_AARCH64_LDST32_ABS_LO12_NC\tb+0x4\n 10:\tb.ne 0 <f>\n";
    for (text, store) in [(x86, 3), (aarch64, 5)] {
        let found = addresses(&parse(text));
        let places: Vec<_> = found.iter().map(|it| (it.symbol.as_deref(), it.displacement)).collect();
        assert_eq!(places, [(Some("a"), 0), (Some("b"), 4)]);
        let without: Vec<_> = text.lines().filter(|line| !line.contains("R_")).collect();
        check_error(&without.join("\n"), store, "objdump -dr");
    }
}

#[test]
fn a_variable_is_found_without_the_disassemblers_remark() {
    let text = "0000000000001000\tmovq\t0x3009(%rip), %rax\n0000000000001007\tmovq\t%rax, 0x3002(%rip)\n\
                000000000000100e\tjne\t0x1000\n";
    assert_eq!(addresses(&parse(text)).iter().map(|it| it.displacement).collect::<Vec<_>>(), [0x4010, 0x4010]);
}

#[test]
fn a_local_label_of_nasm_starts_no_function() {
    let text = "0000 <f>:\n 0:\tjmp *%rcx\n\n0002 <f.w4>:\n 2:\tdec %edx\n 4:\tjg 0 <f>\n 6:\tret\n";
    check(text, &["f in f: 2! 5 6!"]);
}

#[test]
fn pages_that_are_set_before_a_loop_may_be_of_one_variable() {
    let listing = |store: &str| {
        let rows = ["adrp\tx1, 0 <f>", "adrp\tx2, 0 <f>", "ldr\tx3, [x1]", store, "cbnz\tx3, 8 <f+0x8>", "ret"];
        let rows = rows.iter().enumerate().map(|(index, row)| format!("{:4x}:\t{row}\n", 4 * index));
        messages(&parse(&format!("0000000000000000 <f>:\n{}", rows.collect::<String>())))
    };
    assert!(listing("str\tx3, [x2]")[0].contains("does not say whether line 4 loads the variable"));
    assert!(listing("str\tx3, [x1]").is_empty());
    assert!(listing("str\tx3, [x2], #8").is_empty());
}

#[test]
fn a_tail_call_does_not_hide_the_cases_of_a_switch() {
    let rows = ["jmp    *%rax", "dec    %ecx", "jne    1000 <f>", "jmp    *0x2000(%rip)"];
    let rows = rows.iter().enumerate().map(|(index, row)| format!("    {:x}:\t{row}\n", 0x1000 + 2 * index));
    let kernel = parse(&format!("0000000000001000 <f>:\n{}", rows.collect::<String>()));
    assert_eq!(outline(&kernel), ["f in f: 2! 3 4!"]);
}
