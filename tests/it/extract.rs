use std::fs;

use crate::support::Home;

/// In these sources, names that start with Zy are declared and names that start with No are not.
#[track_caller]
fn extracts(file: &str, source: &str, expected: &str) {
    let output = Home::new().with(file, source).output("words extract .", "");
    assert_eq!(output.split_whitespace().collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn c_sharp() {
    let source = r#"
        #region class NoA {
        class ZyA<T, U> : B where T : class where U : struct { } // class NoB {
        record struct ZyB(int X); enum ZyC { } interface IZy_D2 { }
        delegate List<T> ZyE<T>(int size);
        var a = @"c:\ ""class NoC {"" \"; var b = $"{Find("class NoD {")} class NoE {{";
        var c = """ " class NoF { """; var d = '"'; foreach (var record in NoG) { }
        struct ZyF { }"#;
    extracts("a.cs", source, "izyd zya zyb zyc zye zyf");
}

#[test]
fn rust() {
    let source = r##"
        /* /* nested */ struct NoA; */ struct ZyA<'a>(&'a str);
        const Q: char = '"'; enum ZyB { } const S: &str = r#" " struct NoB; "#;
        trait ZyC: Sized { } type ZyD = u8; union ZyE { } let union = "\" struct NoC;";
        macro_rules! m { ($name:ident) => { struct $name; } } struct Apple; struct ZyFarTooLongAName;"##;
    extracts("a.rs", source, "zya zyb zyc zyd zye");
}

#[test]
fn java() {
    let source = "/** class NoA { */ class ZyA extends NoB { String s = \"\"\"\n class NoC { \"\"\";
        Object o = NoD.class instanceof NoE; record ZyB(int x) { } @interface ZyC { } enum ZyD { } }";
    extracts("A.java", source, "zya zyb zyc zyd");
}

#[test]
fn python() {
    let source = "# class NoA:\nclass ZyA(NoB):\n    '''\n    class NoC:\n    '''\n    x = 7 // 2\n\
                  type ZyB = int\nprint(type(NoD), f\"class NoE:\")\nclass Zy_C: pass\n";
    extracts("a.py", source, "zya zyb zyc");
}

#[test]
fn typescript() {
    let source = r#"
        import type NoA from "a"; import { type NoB, c } from "b";
        const r = /["'/]class NoC {/; class ZyA<T> { } const half = 1 / 2; interface ZyB { }
        const t = `class NoD { ${ f(`type NoE = ${1}`) } enum NoF {`;
        type ZyC = 1; export default class extends NoG { } const enum ZyD { }"#;
    extracts("a.ts", source, "zya zyb zyc zyd");
}

#[test]
fn gitignore_is_honoured_and_the_output_makes_a_pack() {
    let home = Home::new().with(".gitignore", "built/\n").with("a.py", "class HashMap: pass");
    fs::create_dir(home.path("built")).unwrap();
    let home = home.with("built/b.py", "class NoA: pass");
    home.output("words add code -", home.output("words extract .", ""));
    assert_eq!(home.output("words list --words code", ""), "hashmap\n");
    assert_eq!(home.run("words extract packs", "").code, 1);
    home.refuses("words extract nowhere", &["nowhere", "Check the path"]);
}
