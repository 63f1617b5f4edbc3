use std::fs;
use std::path::Path;

use ratatui::style::{Color, Modifier};

use super::library::Library;
use super::*;

const DEPTHS: [Depth; 4] = [Depth::Monochrome, Depth::Ansi, Depth::Indexed, Depth::Rgb];

fn bundled(depth: Depth) -> impl Iterator<Item = (String, Theme)> {
    let library = Library::default();
    library.names().into_iter().map(move |name| (name.clone(), library.load(&name, depth, &mut Vec::new()).unwrap()))
}

/// Loads the first of `files` from a config folder that holds them all.
fn own(files: &[(&str, &str)]) -> Result<Theme, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::write(folder.path().join(format!("{name}.yml")), text).unwrap();
    }
    let library = Library { folder: Some(folder.path().into()) };
    library.load(files[0].0, Depth::Rgb, &mut Vec::new()).map_err(|error| error.to_string())
}

#[test]
fn every_shipped_file_loads_and_stays_within_the_depth() {
    let shipped = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/themes")).unwrap().count();
    assert_eq!(Library::default().names().len(), shipped);
    for depth in DEPTHS {
        for (name, theme) in bundled(depth) {
            let needs = theme.styles.iter().flat_map(|style| [style.fg, style.bg]).map(|colour| match colour {
                None | Some(Color::Reset) => Depth::Monochrome,
                Some(Color::Indexed(0..16)) => Depth::Ansi,
                Some(Color::Indexed(_)) => Depth::Indexed,
                Some(_) => Depth::Rgb,
            });
            let most = match name.as_str() {
                "monochrome" => Depth::Monochrome,
                "16-colour" => Depth::Ansi,
                _ => Depth::Rgb,
            };
            assert_eq!(needs.max(), Some(depth.min(most)), "{name}");
            assert!(include_str!("../../../docs/themes.md").contains(&format!("| `{name}` |")), "{name}");
        }
    }
}

#[test]
fn the_cursor_and_each_level_of_heat_stand_out_at_every_depth() {
    for (name, theme) in DEPTHS.into_iter().flat_map(bundled) {
        let cursor = theme.style(Role::Cursor);
        let has_band =
            cursor.bg.is_some() && ![theme.background().bg, theme.style(Role::Popup).bg].contains(&cursor.bg);
        assert!(has_band || cursor.add_modifier.contains(Modifier::REVERSED), "{name}");
        let heat = [Role::Heat1, Role::Heat2, Role::Heat3, Role::Heat4].map(|role| theme.style(role));
        assert!((1..heat.len()).all(|level| !heat[..level].contains(&heat[level])), "{name}");
    }
}

/// WCAG's contrast ratio, from 1 to 21.
fn contrast(a: Color, b: Color) -> f64 {
    let [a, b] = [a, b].map(|colour| {
        let Color::Rgb(red, green, blue) = colour else { panic!("{colour} is not RGB") };
        let linear = |it: f64| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = [red, green, blue].map(|channel| linear(f64::from(channel) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

#[test]
fn text_contrasts_with_its_background() {
    for (name, theme) in bundled(Depth::Rgb) {
        let Some(background) = theme.background().bg else { continue };
        for (role, style) in ROLE_NAMES.iter().zip(&theme.styles).filter(|(role, _)| **role != "border") {
            let ratio = style.fg.map(|fg| contrast(fg, style.bg.unwrap_or(background)));
            assert!(ratio.is_none_or(|ratio| ratio >= 4.5), "{name}: {role} has {ratio:?}");
        }
    }
}

#[test]
fn the_sixteen_colours_read_on_black() {
    #[rustfmt::skip]
const XTERM: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
    0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
    let shown = |colour: Option<Color>, otherwise: usize| match colour {
        Some(Color::Indexed(index)) => Color::from_u32(XTERM[usize::from(index)]),
        _ => Color::from_u32(XTERM[otherwise]),
    };
    let (_, theme) = bundled(Depth::Rgb).find(|(name, _)| name == "16-colour").unwrap();
    for (role, style) in ROLE_NAMES.iter().zip(&theme.styles) {
        let ratio = contrast(shown(style.fg, 7), shown(style.bg, 0));
        assert!(ratio >= 4.5, "{role} has {ratio}");
    }
}

#[test]
fn colour_blind_heat_rises_in_lightness() {
    let theme = Library::default().load("colour-blind", Depth::Rgb, &mut Vec::new()).unwrap();
    let heat = [Role::Heat1, Role::Heat2, Role::Heat3, Role::Heat4];
    let lightness = heat.map(|role| contrast(theme.style(role).bg.unwrap(), Color::Rgb(0, 0, 0)));
    assert!(lightness.windows(2).all(|pair| pair[1] >= 1.5 * pair[0]), "{lightness:?}");
}

#[test]
fn a_theme_changes_only_what_it_names() {
    let child = "\u{feff}extends: ./parent.yml\r\npalette: {blue: {rgb: '#010203'}}\r\n";
    let theme = own(&[("child", child), ("parent", "extends: light\nroles: {chain: {fg: blue}}")]).unwrap();
    assert_eq!([Role::Chain, Role::Key].map(|role| theme.style(role).fg), [Some(Color::Rgb(1, 2, 3)); 2]);
    let light = own(&[("light", "extends: light")]).unwrap();
    assert_eq!(theme.background(), light.background());
    assert_ne!(theme.background(), Theme::dark().background());
    assert_eq!(own(&[("empty", "# nothing yet")]).unwrap().styles, Theme::dark().styles);
}

#[test]
fn faults_name_their_file_and_line() {
    for (text, line, cause) in [
        ("roles:\n  key: {fg: blue}\n  kee: {fg: blue}", 3, "unknown role `kee`"),
        ("roles:\n  key:\n    bg: blue\n    fg: bleu", 4, "the palette lacks `bleu`"),
        ("roles:\n  key: {style: [fat]}", 2, "`fat`"),
        ("palette:\n  red: {rgb: '#12345'}", 2, "`#12345` is no colour"),
        ("palette:\n  red:\n    rgb: #123456", 2, "needs quotes"),
        ("palette:\n  red: {ansi: 16}", 2, "from 0 to 15"),
        ("palette:\n  red: {ansi: 1}\n  red: {ansi: 2}", 3, "given twice"),
        ("description: x\ncolors: 16", 2, "unknown field `colors`"),
        ("\nextends: nothing", 2, "unknown theme `nothing`"),
        ("\nextends: ./gone.yml", 2, "gone.yml: cannot read"),
        ("\nextends: a", 2, "extends itself"),
    ] {
        let error = own(&[("a", "extends: b"), ("b", text)]).err().unwrap();
        assert!(error.contains(&format!("b.yml:{line}:")) && error.contains(cause), "{error}");
    }
}

#[test]
fn the_environment_gives_the_depth_and_the_character_set() {
    let read = |pairs: &'static str| {
        move |name: &str| pairs.split(' ').find_map(|it| it.strip_prefix(name)?.strip_prefix('=')).unwrap_or("").into()
    };
    let terminals = ["TERM=xterm-kitty NO_COLOR=1", "TERM=screen NO_COLOR=", "TERM=tmux-256color", "COLORTERM=24bit"];
    assert_eq!(terminals.map(|it| Depth::detect(read(it))), DEPTHS);
    let locales = ["LANG=de_DE.utf8@euro", "LC_CTYPE=UTF-8 LANG=C", "LC_ALL=C LANG=C.UTF-8", "LANG=en_US", ""];
    assert_eq!(locales.map(|it| ascii::locale_is_utf8(read(it))), [true, true, false, false, false]);
}

#[test]
fn a_wide_character_leaves_no_hole_in_ascii() {
    let line = |text| Buffer::with_lines([Span::styled(text, Style::new().bg(Color::Blue))]);
    let mut frame = line("a漢●");
    ascii::transliterate(&mut frame);
    assert_eq!(frame, line("a??*"));
}

/// A symbol without a stand-in would show as `?`.
#[test]
fn every_symbol_in_the_screens_code_has_a_stand_in() {
    fn check(path: &Path) {
        if path.is_dir() {
            for entry in fs::read_dir(path).unwrap() {
                check(&entry.unwrap().path());
            }
            return;
        }
        let text = fs::read_to_string(path).unwrap();
        let code = text.lines().take_while(|line| *line != "mod tests {").filter(|it| !it.trim().starts_with("//"));
        for symbol in code.flat_map(str::chars).filter(|symbol| !symbol.is_ascii() && !symbol.is_alphabetic()) {
            assert_ne!(ascii::stand_in(symbol), '?', "add {symbol} of {} to theme/ascii.rs", path.display());
        }
    }
    check(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tui")));
}

#[test]
fn the_manual_lists_every_role() {
    for role in ROLE_NAMES {
        assert!(include_str!("../../../docs/themes.md").contains(&format!("`{role}`")), "docs/themes.md lacks {role}");
    }
}
