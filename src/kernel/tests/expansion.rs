use super::*;

/// What `text` expands to, as the body of a loop.
#[track_caller]
fn expanded(text: &str) -> String {
    let kernel = parse(&format!(".Ltop:\n{text}\njne .Ltop\n"));
    assert_eq!(messages(&kernel), [""; 0]);
    let texts = texts(&kernel.loops[0]);
    texts[..texts.len() - 1].join("; ")
}

#[test]
fn arguments_in_every_style() {
    let with = |call| expanded(&format!(".macro op, from:req to=%rbx\naddq \\from, \\to\n.endm\n{call}"));
    assert_eq!(with("op %rax"), "addq %rax, %rbx");
    assert_eq!(with("OP %rax %rcx; op $1 ,"), "addq %rax, %rcx; addq $1, %rbx");
    assert_eq!(with("op to=%rdx, from = $1 + 2"), "addq $1 + 2, %rdx");
    assert_eq!(with("op 8(%rax, %rcx) %rdx"), "addq 8(%rax, %rcx), %rdx");
    assert_eq!(with("op \"8(%rax,%rcx)\", %rdx"), "addq 8(%rax,%rcx), %rdx");
    assert_eq!(expanded(".macro m op rest:vararg\n\\op\\()q \\rest\n.endm\nm add $1, %rax"), "addq $1, %rax");
    assert_eq!(expanded(".macro m\naddq $$$0, $1\n.endmacro\nm 4, %rax"), "addq $4, %rax");
    assert_eq!(expanded(".macro m\naddq $0, %rax\n.endm\nm"), "addq $0, %rax");
}

#[test]
fn nesting_recursion_and_early_exits() {
    let down = ".macro down n\n.ifeq \\n\n.exitm\n.endif\npush $\\n\ndown \"(\\n-1)\"\n.endm\ndown 2";
    assert_eq!(expanded(down), "push $2; push $(2-1)");
    let maker =
        ".macro make name\n.macro \\name r\n\\name\\()q \\r\n.endm\n.endm\nmake inc\ninc %rax\n.purgem inc\ninc %rbx";
    assert_eq!(expanded(maker), "incq %rax; inc %rbx");
    assert_eq!(expanded(".macro m\n.irp r, 8, 9\nincl %r\\r\\()d\n.endr\n.endm\nm"), "incl %r8d; incl %r9d");
    assert_eq!(expanded(".macro m\n.L\\@: push $\\@\n.endm\nm\nm"), "push $0; push $1");
}

#[test]
fn repeats_see_each_new_value() {
    assert_eq!(expanded(".irpc n, 89\n.rept \\n-7\nincq %r\\n\n.endr\n.endr"), "incq %r8; incq %r9; incq %r9");
    assert_eq!(
        expanded("i = 0\n.rept 3\n.if i == 0\nnop\n.elseif i & 1\ncld\n.else\nstd\n.endif\ni = i+1\n.endr"),
        "nop; cld; std"
    );
    let kernel = parse("1:\n.set i, 0\n.rept 3\nincq i(%rdi)\n.set i, i+8\n.endr\njne 1b\n");
    let offsets = kernel.loops[0].body[..3].iter().map(|step| step.instruction.memory[0].address.displacement);
    assert_eq!(offsets.collect::<Vec<_>>(), [0, 8, 16]);
    assert_eq!(expanded(".rept 1000000000000\n.endr\n.rept -1\ncld\n.endr\nnop"), "nop");
}

#[test]
fn every_condition_and_its_opposite() {
    let pairs = [
        (".ifdef .Ltop", ".ifndef .Ltop"),
        (".ifnotdef x", ".ifdef x"),
        (".ifb", ".ifnb"),
        (".ifc a b, a  b", ".ifnc 'a,b','a,b'"),
        (".ifeqs \"a\", \"a\"", ".ifnes \"a\", \"a\""),
        (".ifge 0", ".ifgt 0"),
        (".ifle 0", ".iflt 0"),
        (".IF(2 > 1)", ".ifne 0"),
    ];
    for (holds, fails) in pairs {
        assert_eq!(expanded(&format!("{holds}\nnop\n.endif\n{fails}\n.if 0\n.else\ncld\n.endif\n.endif")), "nop");
    }
}

#[test]
fn alternate_macros() {
    let text = ".altmacro\n.macro m n, to\nLOCAL here\nhere: addq %r&n, to\n.endm\ni = 4\nm %i*2, <(%rax,%rbx)>\nm %(i+5), %rax";
    assert_eq!(expanded(text), "addq %r8, (%rax,%rbx); addq %r9, %rax");
}

#[test]
fn aliases_can_be_rotated_and_removed() {
    let rotate = "a = %rax\nb = %rbx\n.rept 2\naddq (a), b\nt = a; a = b; b = t\n.endr";
    assert_eq!(expanded(rotate), "addq (%rax), %rbx; addq (%rbx), %rax");
    assert_eq!(expanded("sum .req %rax\nincq SUM\n.unreq sum\nincq sum"), "incq %rax; incq sum");
}

#[test]
fn expanded_statements_point_back() {
    let include = |name: &str, _: &str| Ok(Included { name: name.into(), text: "\n.macro far\nstd\n.endm\n".into() });
    let text = ".include \"far.i\"\n.macro near\ncld\nfar\n.endm\n1: near\n.rept 2\nnop\n.endr\njne 1b\n";
    let surroundings = Surroundings { name: "k.s", include: &include, ..Surroundings::default() };
    let kernel = Kernel::parse_in(surroundings, text.into(), &Selection::default());
    assert_eq!(lines(&kernel.loops[0]), [3, 4, 8, 8, 10]);
    let outer: Vec<u32> = kernel.loops[0].body.iter().map(|statement| statement.outer_line().0).collect();
    assert_eq!(outer, [6, 6, 8, 8, 10]);
    let origins = kernel.loops[0].body.iter().filter_map(|step| Some(step.origin.as_ref()?.to_string()));
    assert_eq!(origins.collect::<Vec<_>>(), ["k.s:3", "far.i:3", "k.s:8", "k.s:8"]);
}

#[test]
fn markers_work_inside_macros() {
    check(".macro m\n# LLVM-MCA-BEGIN hot\nnop\n# LLVM-MCA-END\n.endm\ncld\nm\nstd\n", &["hot: 3"]);
}

#[test]
fn mistakes_are_named() {
    check_refused(&parse("nop\n.macro m\nnop\n"), "2: error: there is no `.endm`");
    check_refused(&parse(".if 1\nnop\n"), "1: error: there is no `.endif`");
    check_refused(&parse(".if 1\n.error \"too wide\"\n.endif\n"), "2: error: too wide");
    check_refused(&parse(".macro m a:req\n.endm\nm\n"), "3: error: the macro `m` needs a value for `a`");
    check_refused(&parse(".macro m a\n.endm\nm 1, 2\n"), "has no parameter for `2`");
    check_refused(&parse(".rept n\nnop\n.endr\n"), "`n` is not a known number");
    check_refused(&parse("1:\n.if n\nnop\n.endif\njne 1b\n"), "2: error: `.if n` has no known");
}

#[test]
fn runaway_expansion_is_refused() {
    check_refused(&parse(".rept 1000000000\nnop\n.endr\n"), "limit of 1000000 statements");
    check_refused(&parse(".macro m\nm\nm\n.endm\nm\n"), "limit of 1000");
    check_refused(&parse(".macro m a\nm \\a\\a\n.endm\nm x\n"), "limit of 32 MiB");
    let text = ".include \"k.s\"\n";
    let include = |name: &str, _: &str| Ok(Included { name: name.into(), text: text.into() });
    let surroundings = Surroundings { include: &include, ..Surroundings::default() };
    check_refused(&Kernel::parse_in(surroundings, text.into(), &Selection::default()), "limit of 32");
}

#[test]
fn loc_gives_each_statement_its_source() {
    let text = ".file 0 \"/w\" \"a.c\"\n.file 1 \"a.c\"\n.file 2 \"./inc\" \"\\303\\251.h\" md5 0x1\n\
                1: .loc 1 4 2 view .LVU1\nnop\n.loc 2 9\nnop\n.loc 1 0\njne 1b\n";
    let kernel = parse(text);
    let sources = kernel.loops[0].body.iter().filter_map(|step| Some(step.source.as_ref()?.position.to_string()));
    assert_eq!(sources.collect::<Vec<_>>(), ["/w/a.c:4", "/w/inc/é.h:9"]);
}

#[test]
fn whole_functions_see_the_symbols_that_the_loops_do() {
    let text = "f:\n.L1:\n.ifdef TWICE\nnop\n.endif\nnop\njne .L1\nret\n";
    let surroundings = crate::kernel::Surroundings { preamble: ".set TWICE, 1\n", ..Default::default() };
    let selection = Selection { with_functions: true, ..Selection::default() };
    assert_eq!(Kernel::parse_in(surroundings, text.into(), &selection).functions()["f"].len(), 4);
}
