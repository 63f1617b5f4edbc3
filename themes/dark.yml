# Lies under every other theme, so it has every role. docs/themes.md describes the format.
description: Soft colours on near black

palette:
  background: {rgb: "#16181d"}
  panel: {rgb: "#22252d"}
  band: {rgb: "#303646", xterm: 237}
  rule: {rgb: "#4b5263", xterm: 240}
  grey: {rgb: "#8a92a3", xterm: 246}
  foreground: {rgb: "#d5d9e0"}
  strong: {rgb: "#ffffff"}
  blue: {rgb: "#74b2f5", ansi: 14}
  teal: {rgb: "#62c9c3", ansi: 6}
  green: {rgb: "#9ccf7c", ansi: 10}
  yellow: {rgb: "#ecc56f", ansi: 3}
  orange: {rgb: "#ff9e57", ansi: 11}
  red: {rgb: "#ff7078", ansi: 9}
  violet: {rgb: "#c79bf0", ansi: 13}
  cold: {rgb: "#23405f", xterm: 17, ansi: 4}
  mild: {rgb: "#2a6470", xterm: 24, ansi: 6}
  warm: {rgb: "#86691f", xterm: 94, ansi: 3}
  hot: {rgb: "#b2452c", xterm: 124, ansi: 1}
  on-cold: {rgb: "#d5d9e0", ansi: 15}
  on-mild: {rgb: "#ffffff", ansi: 0}
  on-warm: {rgb: "#ffffff", ansi: 0}
  on-hot: {rgb: "#ffffff", ansi: 15}

roles:
  text: {fg: foreground, bg: background}
  muted: {fg: grey, plain: [dim]}
  strong: {fg: strong, style: [bold]}
  border: {fg: rule, plain: [dim]}
  border.focused: {fg: blue}
  title: {fg: foreground, style: [bold]}
  title.focused: {fg: blue, style: [bold], plain: [reversed]}
  cursor: {bg: band, plain: [reversed]}
  popup: {bg: panel}
  key: {fg: blue, style: [bold]}
  headline: {fg: background, bg: blue, style: [bold], plain: [reversed]}
  headline.stale: {fg: background, bg: grey, plain: [dim, underlined]}
  better: {fg: green, style: [bold]}
  worse: {fg: red, style: [bold]}
  warning: {fg: yellow}
  error: {fg: red, style: [bold]}
  limit: {fg: orange, style: [bold]}
  bar: {fg: blue}
  chain: {fg: teal}
  match: {fg: orange, style: [bold], plain: [underlined]}
  field: {fg: strong, bg: band, plain: [underlined]}
  field.selected: {fg: background, bg: blue, plain: [reversed]}
  heat.1: {fg: on-cold, bg: cold, plain: [dim]}
  heat.2: {fg: on-mild, bg: mild}
  heat.3: {fg: on-warm, bg: warm, plain: [bold]}
  heat.4: {fg: on-hot, bg: hot, style: [bold], plain: [underlined]}
  syntax.mnemonic: {fg: blue, plain: [bold]}
  syntax.register: {fg: foreground}
  syntax.number: {fg: yellow}
  syntax.label: {fg: violet}
  syntax.directive: {fg: grey}
  syntax.string: {fg: green}
  syntax.comment: {fg: grey, plain: [dim]}
  syntax.key: {fg: blue}
  syntax.punctuation: {fg: grey}
