// Generated from schemas/server-message.json by tools/types.js.

export type ServerMessage =
  | Welcome
  | Result
  | QuestionMessage
  | Settled
  | WaitingMessage
  | Lease
  | ErrorMessage
  | RulesMessage
  | ActionsMessage
  | Aimed
  | LibraryMessage
  | FiguresMessage
  | Slips
  | HistoryMessage
  | ExportMessage
  | ForecastMessage
  | Forecasting
  | Decoded
  | KeysMessage
  | KeyMessage
  | TablesMessage
  | Installed
  | Pong
  | CreaturesRead
  | Bestiary
  | NewHero
  | FreePlaces
  | OwnLibrary
  | Kept
  | Forgotten
  | StatBlock
  | PictureAdded
  | PictureMessage
  | PicturesMessage
  | HostingMessage
  | QrMessage
  | Quitting;

export interface Welcome {
  /**
   * 0 with no encounter.
   */
  round: number;
  phase: string | null;
  order: string[][];
  turn: string[];
  initiative: {
    [k: string]: number;
  };
  /**
   * For the GM: the `seq` of the result that `undo` would reverse, or 0.
   */
  undo?: number | null;
  redo?: number | null;
  type: "welcome";
  id?: number | string | null;
  protocol: number;
  version: string;
  table: string;
  /**
   * Changes when the table's history does: a restored backup, or another table of this name.
   */
  epoch: string;
  role: "gm" | "player";
  user: string | null;
  owner: boolean;
  writer: boolean;
  language: "en" | "ru";
  seq: number;
  tokens: {
    [k: string]: TokenView;
  };
  scenes: {
    [k: string]: SceneView;
  };
}
export interface TokenView {
  name: string;
  hero: boolean;
  at: number[];
  size: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
  hp: number;
  max_hp: number;
  hidden: boolean;
  /**
   * @maxItems 500
   */
  owners: string[];
  scene: string;
  actor: string;
  stats: {
    [k: string]: any;
  };
  side: string;
  conditions: string[];
  counters: {
    [k: string]: number;
  };
  /**
   * Of the counters that have one. For a track, it is the number of its boxes.
   */
  maximums: {
    [k: string]: number;
  };
  /**
   * Conditions and other effects that `adjust` can lift. A player gets those of powers.
   */
  effects: EffectView[];
  /**
   * The id to ask for with `picture`.
   */
  portrait?: string;
  /**
   * Where `hp` and `max_hp` are not the real ones: they are tenths, or 1 or 0 of 1.
   */
  hp_shown?: "bar" | "none";
}
export interface EffectView {
  name: string;
  label: string;
  plugin: string | null;
  source: string | null;
  timed: boolean;
  /**
   * Whether players see it.
   */
  public?: boolean | null;
  /**
   * Of one that lasts rounds or minutes. Outside a fight, it is the number of rounds left.
   */
  last_round?: number | null;
  /**
   * Of one that lasts until such a moment instead.
   */
  ends?: ("turn-start" | "turn-end" | "round-end" | "encounter-end") | null;
  area?: AreaView | null;
  /**
   * What it adds to the token's `max_hp`, which is always the sheet's own.
   */
  max_hp_shift?: number | null;
  /**
   * It only counts the uses of a power that are gone.
   */
  spent_uses?: boolean | null;
}
export interface AreaView {
  /**
   * Its corners. Those of one that `follows` are measured from its token's centre.
   */
  outline: number[][];
  follows: boolean;
  scene: string;
}
export interface SceneView {
  name: string | null;
  map: boolean;
  grid: GridShape;
  terrain: string;
  variant: string | null;
  light: ("bright" | "dim" | "dark") | null;
  cramped: boolean;
  sight: number | null;
  walls: Wall[];
  zones: Zone[];
  /**
   * Only the GM is sent such a scene.
   */
  hidden?: boolean | null;
  picture?: Picture | null;
}
export interface GridShape {
  type?: "square" | "hex" | "hex-columns" | "none";
  size?: number;
  diagonals?: "equal" | "alternating" | "approximate" | "exact" | "double";
  origin?: number[];
}
export interface Wall {
  /**
   * @minItems 4
   * @maxItems 4
   */
  line: number[];
  sight?: boolean;
  move?: boolean;
  blocks_from?: ("left" | "right") | null;
  limited?: boolean | null;
  door?: ("open" | "shut") | null;
}
export interface Zone {
  name?: string | null;
  neighbours?: string[] | null;
  terrain?: string | null;
  variant?: string | null;
  light?: ("bright" | "dim" | "dark") | null;
  elevation?: number | null;
  rect?: number[] | null;
  circle?: number[] | null;
  polygon?: number[][] | null;
  holes?: number[][][];
  shaded?: boolean | null;
  lamp?: boolean | null;
}
/**
 * What a map looks like. The rules take no notice of it.
 */
export interface Picture {
  id: string;
  /**
   * @minItems 4
   * @maxItems 4
   */
  rect: number[];
}
export interface Result {
  /**
   * 0 with no encounter.
   */
  round: number;
  phase: string | null;
  order: string[][];
  turn: string[];
  initiative: {
    [k: string]: number;
  };
  /**
   * For the GM: the `seq` of the result that `undo` would reverse, or 0.
   */
  undo?: number | null;
  redo?: number | null;
  type: "result";
  id?: number | string | null;
  /**
   * A preview has none.
   */
  seq?: number | null;
  do: string;
  outcome:
    ("hit" | "miss" | "critical" | "fumble" | "success" | "partial" | "failure" | "done" | "ignored") | "refused";
  by?: string | null;
  targets?: string[] | null;
  rule?: string | null;
  reason?: string | null;
  total?: number | null;
  against?: number | null;
  cost?: number | null;
  at?: number[] | null;
  odds?: {
    [k: string]: string;
  } | null;
  mean_damage?: string | null;
  drop?: string | null;
  exact?: boolean | null;
  margin?: Margin | null;
  /**
   * By id, for its targets and for any other token that it attacked or harmed.
   */
  each?: {
    [k: string]: ForOneToken;
  } | null;
  rolls?: ExpectedRoll[] | null;
  warnings?: Problem[] | null;
  reverses?: number | null;
  cards: Card[];
  updates: Update[];
  scenes?: {
    [k: string]: SceneView | null;
  } | null;
  /**
   * Replaces all of a player's tokens, when one is hidden or shown, or `open_stats` changes.
   */
  tokens?: {
    [k: string]: TokenView;
  } | null;
  /**
   * The order of the tokens, where an undo or a redo has restored it. Any others come last.
   */
  listed?: string[] | null;
  rules_changed?: boolean | null;
  /**
   * The id of the question that this result closes.
   */
  settled?: string | null;
  from_tabletop?: boolean | null;
  pending?: Update[] | null;
  shared?: Shared | null;
}
/**
 * How far each sampled figure may be out, 19 times in 20. Chances are shares of 1.
 */
export interface Margin {
  /**
   * 0 where the chances of the outcomes are exact all the same.
   */
  odds: number;
  mean_damage: number;
  drop: number;
}
/**
 * A result has `outcome`, and a preview has the rest.
 */
export interface ForOneToken {
  outcome?: ("hit" | "miss" | "critical" | "fumble" | "success" | "partial" | "failure" | "done" | "ignored") | null;
  /**
   * They add up to less than 1 for a token that may not be affected at all.
   */
  odds?: {
    [k: string]: string;
  } | null;
  mean_damage?: string | null;
  drop?: string | null;
  margin?: Margin | null;
}
export interface ExpectedRoll {
  /**
   * The key for `dice`.
   */
  label: string;
  text: string;
  /**
   * Of each die, in the order that faces are used.
   */
  sides: number[];
}
export interface Problem {
  /**
   * The cause alone, with no path or line.
   */
  reason: string;
  path?: (string | number)[] | null;
  /**
   * The field, in the reader's words.
   */
  about?: string | null;
  line?: number | null;
}
export interface Card {
  title: string;
  /**
   * Names, not ids.
   */
  by: string[];
  targets: string[];
  outcome:
    ("hit" | "miss" | "critical" | "fumble" | "success" | "partial" | "failure" | "done" | "ignored") | "refused";
  outcome_label: string;
  /**
   * The hit points or boxes that were lost by its targets, and by any others that it harmed.
   */
  damage: number;
  private: boolean;
  lines: CardLine[];
  buttons: Button[];
}
export interface CardLine {
  /**
   * `advice` is a check that was not rolled: in a preview, or in companion mode.
   */
  kind: "note" | "heading" | "warning" | "change" | "roll" | "check" | "damage" | "advice";
  text: string;
  rule?: string | null;
  basis?: ("ruling" | "borrowed") | null;
  secret?: boolean | null;
  token?: string | null;
  target?: string | null;
  who?: string | null;
  whom?: string | null;
  /**
   * The dice label.
   */
  label?: string | null;
  formula?: string | null;
  dice?: Die[] | null;
  modifiers?: CardModifier[] | null;
  total?: number | null;
  against?: number | null;
  defence?: CardModifier[] | null;
  outcome?: ("hit" | "miss" | "critical" | "fumble" | "success" | "partial" | "failure" | "done" | "ignored") | null;
  outcome_label?: string | null;
}
export interface Die {
  sides: number;
  face: number;
  kept: boolean;
  /**
   * In a pool: whether it counts as one.
   */
  success?: boolean | null;
  /**
   * Its face is -1, 0 or 1.
   */
  fate?: boolean | null;
}
export interface CardModifier {
  rule: string;
  plugin: string;
  label: string;
  kind: "number" | "advantage" | "disadvantage";
  value: number;
  formula?: string | null;
  dice?: Die[] | null;
  type?: string | null;
  type_label?: string | null;
  basis?: ("ruling" | "borrowed") | null;
  /**
   * Why it did not count.
   */
  suppressed?: string | null;
}
export interface Button {
  id: string;
  label: string;
}
export interface Update {
  token: string;
  /**
   * A field of the token, or `token` for the whole of one that comes or goes.
   */
  field: string;
  before: any;
  after: any;
}
export interface Shared {
  everyone: Card[];
  /**
   * For those who may see more than everyone.
   */
  users: {
    [k: string]: Card[];
  };
}
export interface QuestionMessage {
  type: "question";
  id: string;
  /**
   * The question's id in the rules, as `answers` would give it.
   */
  name: string;
  token: string | null;
  /**
   * Who may answer besides the GM.
   */
  users: string[];
  text: string;
  player_text: string;
  options: Labelled[];
  default: string;
  /**
   * Whether text other than the options is an answer.
   */
  free: boolean;
  /**
   * The kind of save, if it asks for the dice of one.
   */
  save?: string | null;
  seconds: number | null;
  /**
   * The result that waits for approval, if that is the question.
   */
  cards: Card[];
}
export interface Labelled {
  value: string;
  label: string;
  /**
   * Of a condition.
   */
  icon?:
    | (
        | "skull"
        | "sleep"
        | "fall"
        | "daze"
        | "barred"
        | "eye"
        | "heart"
        | "ear"
        | "fear"
        | "hand"
        | "mask"
        | "ice"
        | "stone"
        | "poison"
        | "net"
        | "shield"
        | "halo"
        | "target"
        | "tool"
        | "lightning"
        | "haze"
        | "light"
        | "fist"
        | "wound"
        | "flag"
        | "snail"
        | "wall"
        | "footprints"
        | "web"
        | "water"
        | "wing"
        | "flame"
        | "spear"
        | "sword"
        | "bone"
      )
    | null;
}
export interface Settled {
  type: "settled";
  id: string;
}
export interface WaitingMessage {
  type: "waiting";
  id?: number | string | null;
  actions: WaitingAction[];
}
export interface WaitingAction {
  /**
   * What `withdraw` takes.
   */
  ticket: string;
  /**
   * The action's own, for its sender.
   */
  id?: number | string | null;
  title: string;
  /**
   * Names, not ids.
   */
  by: string[];
  targets: string[];
  /**
   * What tells it from others of its kind: a phase, an amount, real dice.
   */
  details?: string[];
  /**
   * Whether the open question is its own.
   */
  asking: boolean;
}
export interface Lease {
  type: "lease";
  writer: boolean;
}
export interface ErrorMessage {
  /**
   * The cause alone, with no path or line.
   */
  reason: string;
  path?: (string | number)[] | null;
  /**
   * The field, in the reader's words.
   */
  about?: string | null;
  line?: number | null;
  type: "error";
  id?: number | string | null;
  code: string;
  message: string;
  field?: string | null;
}
export interface RulesMessage {
  type: "rules";
  id?: number | string | null;
  ruleset: string | null;
  attack_dice: string | null;
  enabled: string[];
  plugins: PluginView[];
  broken: BrokenPlugin[];
  missing: string[];
  /**
   * Why the table cannot play as it stands.
   */
  fault: string | null;
  settings: Settings;
  setting_fields: FormField[];
  stats: FormField[];
  conditions: Labelled[];
  counters: Labelled[];
  phases: Labelled[];
  terrains: TerrainView[];
  /**
   * In the ruleset's own words.
   */
  outcomes: Labelled[];
  /**
   * If false, a token's `hp` and `max_hp` count the boxes of its tracks.
   */
  hit_points: boolean;
  /**
   * The counters that harm marks, in order. Each token's `maximums` has their boxes.
   */
  tracks: string[];
  round_seconds: number;
  /**
   * Whether `figures` has anything to give.
   */
  has_figures: boolean;
  /**
   * The ready fights that `load` takes.
   */
  fights: Labelled[];
}
export interface PluginView {
  id: string;
  name: string;
  description: string;
  version: string;
  kind: "ruleset" | "add-on";
  enabled: boolean;
  /**
   * False for an add-on that cannot work under the table's ruleset.
   */
  fits: boolean;
  fields: FormField[];
  options: {
    [k: string]: any;
  };
}
export interface FormField {
  name: string;
  label: string;
  help: string;
  type:
    | "bool"
    | "int"
    | "number"
    | "text"
    | "texts"
    | "choice"
    | "choices"
    | "token"
    | "tokens"
    | "point"
    | "path"
    | "document"
    | "json";
  default: any;
  required: boolean;
  choices: FieldChoice[];
  minimum: number | null;
  maximum: number | null;
  /**
   * The reason, perhaps empty, where the default is a ruling.
   */
  ruling: string | null;
  open: boolean;
  compare: boolean;
  /**
   * Of a `json` field: a model, a list, or a mapping whose names are `choices`, if it has any.
   */
  shape?: ("group" | "list" | "named") | null;
  /**
   * A group's members; or the one field that describes each item of a list or mapping.
   */
  fields?: FormField[] | null;
  /**
   * For a `document` option: the file on the server's machine that also sets it.
   */
  file?: string | null;
}
export interface FieldChoice {
  value: string;
  label: string;
  /**
   * Of a condition.
   */
  icon?:
    | (
        | "skull"
        | "sleep"
        | "fall"
        | "daze"
        | "barred"
        | "eye"
        | "heart"
        | "ear"
        | "fear"
        | "hand"
        | "mask"
        | "ice"
        | "stone"
        | "poison"
        | "net"
        | "shield"
        | "halo"
        | "target"
        | "tool"
        | "lightning"
        | "haze"
        | "light"
        | "fist"
        | "wound"
        | "flag"
        | "snail"
        | "wall"
        | "footprints"
        | "web"
        | "water"
        | "wing"
        | "flame"
        | "spear"
        | "sword"
        | "bone"
      )
    | null;
  refusal?: Refusal | null;
}
export interface Refusal {
  rule: string;
  reason: string;
}
export interface BrokenPlugin {
  name: string;
  reason: string;
  place: string;
}
/**
 * What a table decides, whatever its ruleset.
 */
export interface Settings {
  enforcement?: "auto" | "refuse" | "warn";
  hold?: boolean;
  player_dice?: boolean;
  player_saves?: boolean;
  group_initiative?: boolean;
  open_stats?: boolean;
  foe_hp?: "exact" | "bar" | "none";
  companion?: boolean;
  question_seconds?: number;
  language?: "en" | "ru";
}
export interface TerrainView {
  value: string;
  label: string;
  /**
   * Of a condition.
   */
  icon?:
    | (
        | "skull"
        | "sleep"
        | "fall"
        | "daze"
        | "barred"
        | "eye"
        | "heart"
        | "ear"
        | "fear"
        | "hand"
        | "mask"
        | "ice"
        | "stone"
        | "poison"
        | "net"
        | "shield"
        | "halo"
        | "target"
        | "tool"
        | "lightning"
        | "haze"
        | "light"
        | "fist"
        | "wound"
        | "flag"
        | "snail"
        | "wall"
        | "footprints"
        | "web"
        | "water"
        | "wing"
        | "flame"
        | "spear"
        | "sword"
        | "bone"
      )
    | null;
  variants: Labelled[];
  /**
   * The light that the rules give it where none is set, by variant. No variant is `""`.
   */
  lights?: {
    [k: string]: "bright" | "dim" | "dark";
  } | null;
}
export interface ActionsMessage {
  type: "actions";
  id: number | string;
  actions: ActionView[];
  powers: PowerView[];
  /**
   * What a token in a fight has left of its turn.
   */
  left: Figure[];
  /**
   * An attack that the rules allow on the `target` that was named.
   */
  suggested?: Suggestion | null;
  /**
   * If they allow none, the one for which the GM would have to overrule the least.
   */
  closest?: Suggestion | null;
}
export interface ActionView {
  name: string;
  label: string;
  help: string;
  plugin: string;
  targets: "none" | "optional" | "one" | "many" | "any";
  /**
   * One tagged `order` gives an order to act later.
   */
  tags: string[];
  params: FormField[];
  cost: Labelled | null;
  refusal: Refusal | null;
}
export interface PowerView {
  /**
   * What `use` takes as its `name`.
   */
  name: string;
  label: string;
  help: string;
  /**
   * If not, it is set off by something, or is always on.
   */
  usable: boolean;
  cost: Labelled | null;
  /**
   * Of its uses, if they are limited.
   */
  left: number | null;
  most: number | null;
  /**
   * Those that could pay for it, lowest first, even where none is left.
   */
  slots: SlotView[];
  range: number | null;
  area: PowerArea | null;
  /**
   * Whether `use` needs a point `at`, unless it is given its targets.
   */
  aimed: boolean;
  /**
   * The most that it takes with the lowest slot that will do; 0 if it needs none.
   */
  targets: number;
  /**
   * The same for each slot with which that is another number.
   */
  targets_by_slot: {
    [k: string]: number;
  };
  /**
   * Whether its user chooses an `amount` of its uses to spend.
   */
  takes_amount: boolean;
  /**
   * Of one that its owner may decline: what `set-power` has made of it.
   */
  answer: ("always" | "never" | "ask") | null;
  refusal: Refusal | null;
}
export interface SlotView {
  slot: number;
  left: number;
}
export interface PowerArea {
  shape: "circle" | "square" | "cone" | "line" | "cube" | "aura";
  size: number;
}
export interface Figure {
  name: string;
  label: string;
  value: number | string;
}
export interface Suggestion {
  do: string;
  with: {
    [k: string]: any;
  };
}
export interface Aimed {
  type: "aimed";
  id: number | string;
  outline: number[][];
  caught: string[];
  /**
   * Why it cannot be put there.
   */
  refusal: Refusal | null;
}
export interface LibraryMessage {
  type: "library";
  id: number | string;
  powers: LibraryPower[];
  creatures: LibraryCreature[];
  saves: Labelled[];
  attacks: Labelled[];
  rests: Labelled[];
  costs: Labelled[];
  damage_types: Labelled[];
  /**
   * How many levels of slot the ruleset has.
   */
  slots: number;
}
export interface LibraryPower {
  name: string;
  label: string;
  plugin: string;
  help: string;
  /**
   * As `schemas/library.json` has a power, with what it takes `from` another filled in.
   */
  definition: {
    [k: string]: any;
  };
}
export interface LibraryCreature {
  name: string;
  label: string;
  plugin: string;
  size: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
  max_hp: number | null;
}
export interface FiguresMessage {
  type: "figures";
  id: number | string;
  figures: Figure[];
  token: TokenView1;
  /**
   * Of likely slips, by the token's field.
   */
  warnings: {
    [k: string]: string[];
  };
  /**
   * The same, by stat.
   */
  stat_warnings: {
    [k: string]: string[];
  };
}
/**
 * As it would be with the patch.
 */
export interface TokenView1 {
  name: string;
  hero: boolean;
  at: number[];
  size: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
  hp: number;
  max_hp: number;
  hidden: boolean;
  /**
   * @maxItems 500
   */
  owners: string[];
  scene: string;
  actor: string;
  stats: {
    [k: string]: any;
  };
  side: string;
  conditions: string[];
  counters: {
    [k: string]: number;
  };
  /**
   * Of the counters that have one. For a track, it is the number of its boxes.
   */
  maximums: {
    [k: string]: number;
  };
  /**
   * Conditions and other effects that `adjust` can lift. A player gets those of powers.
   */
  effects: EffectView[];
  /**
   * The id to ask for with `picture`.
   */
  portrait?: string;
  /**
   * Where `hp` and `max_hp` are not the real ones: they are tenths, or 1 or 0 of 1.
   */
  hp_shown?: "bar" | "none";
}
/**
 * Warnings of words that are allowed, but look misspelt.
 */
export interface Slips {
  type: "slips";
  id: number | string;
  power: string[];
  conditions: string[];
}
export interface HistoryMessage {
  type: "history";
  id: number | string;
  results: Result[];
  /**
   * Whether there are older ones. A page of large results ends short of `limit`.
   */
  more: boolean;
}
export interface ExportMessage {
  type: "export";
  id: number | string;
  text: string;
}
export interface ForecastMessage {
  type: "forecast";
  id: number | string;
  seq: number;
  report: Forecast;
}
export interface Forecast {
  fights: number;
  seed: number;
  /**
   * The share of each side.
   */
  wins: {
    [k: string]: number;
  };
  /**
   * A side's true chance is so near its share 19 times in 20.
   */
  margins: {
    [k: string]: number;
  };
  /**
   * The first fight that each side won, if it won any.
   */
  examples: {
    [k: string]: number;
  };
  draws: number;
  example_draw: number | null;
  rounds: number;
  /**
   * The share of fights that took each number of rounds.
   */
  lengths: {
    [k: string]: number;
  };
  turns: number;
  tokens: {
    [k: string]: TokenForecast;
  };
  /**
   * The names of those who stand on the scene, but are not in its fight.
   */
  left_out: string[];
  has_map: boolean;
  /**
   * By language: what the rules say as the fight starts, if they ask the GM for a choice.
   */
  open_question: {
    [k: string]: string;
  } | null;
}
export interface TokenForecast {
  name: string;
  side: string;
  /**
   * The share of fights in which it was down at any time.
   */
  dropped: number;
  /**
   * The share at whose end it stood.
   */
  standing: number;
  /**
   * The share in which the autopilot never found a thing for it to do.
   */
  idle: number;
  /**
   * The mean of the hit points that it ended without.
   */
  lost: number;
  spent: Supply[];
}
export interface Supply {
  name: string;
  label: string;
  /**
   * By language.
   */
  labels: {
    [k: string]: string;
  };
  mean: number;
}
/**
 * The fights so far of the forecast whose id is `of`.
 */
export interface Forecasting {
  type: "forecasting";
  of: number | string;
  seq: number;
  report: Forecast;
}
export interface Decoded {
  type: "decoded";
  id: number | string;
  text: string;
  /**
   * Names the code page, if the file was not Unicode.
   */
  note: string | null;
}
export interface KeysMessage {
  type: "keys";
  id: number | string;
  keys: KeyView[];
}
export interface KeyView {
  key_id: string;
  role: "gm" | "player";
  user: string | null;
  label: string | null;
  created: string;
  /**
   * Whether it is the key of the connection that asks.
   */
  own: boolean;
  /**
   * What each connection that holds it calls itself.
   */
  clients: string[];
}
export interface KeyMessage {
  type: "key";
  id: number | string;
  table: string;
  key_id: string;
  key: string;
}
export interface TablesMessage {
  type: "tables";
  id: number | string;
  tables: string[];
}
export interface Installed {
  type: "installed";
  id: number | string;
  folder: string;
}
export interface Pong {
  type: "pong";
  id?: number | string | null;
}
export interface CreaturesRead {
  type: "read-creatures";
  id: number | string;
  /**
   * It is a file for `load`, and has no creatures here.
   */
  is_scenario: boolean;
  /**
   * What kind of file it is.
   */
  form: string;
  notes: string[];
  creatures: ReadCreature[];
}
export interface ReadCreature {
  name: string;
  /**
   * The fields for a sync. Null if it has a fault.
   */
  token: {
    [k: string]: any;
  } | null;
  fault: string | null;
  /**
   * What was understood.
   */
  figures: ReadFigure[];
  /**
   * The names of what is left to the GM, wholly or in part.
   */
  left_out: string[];
  notes: string[];
}
export interface ReadFigure {
  label: string;
  value: string;
}
export interface Bestiary {
  type: "bestiary";
  id: number | string;
  creatures: BestiaryCreature[];
  /**
   * What `new-hero` takes, each a form's field. Empty if the rules make no heroes.
   */
  hero_fields: {
    [k: string]: any;
  }[];
}
export interface BestiaryCreature {
  /**
   * What a token's `from` takes.
   */
  name: string;
  label: string;
  /**
   * In every language.
   */
  labels: string[];
  size: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
  max_hp: number | null;
}
export interface NewHero {
  type: "new-hero";
  id: number | string;
  /**
   * A token's, for a `sync`. Nothing has been added yet.
   */
  fields: {
    [k: string]: any;
  };
}
export interface FreePlaces {
  type: "free-places";
  id: number | string;
  /**
   * For each token, the place that it asked for or the nearest free one.
   */
  places: number[][];
}
/**
 * For the table's ruleset. No entry names another, so each can be copied into any table.
 */
export interface OwnLibrary {
  type: "own-library";
  id: number | string;
  /**
   * The fields of a token, whose `name` may be one for each language.
   */
  creatures: {
    [k: string]: {
      [k: string]: any;
    };
  };
  powers: {
    [k: string]: {
      [k: string]: any;
    };
  };
}
export interface Kept {
  type: "keep";
  id: number | string;
  kept: string[];
  taken: string[];
}
export interface Forgotten {
  type: "forget";
  id: number | string;
}
/**
 * All is empty for a token whose numbers the reader may not know.
 */
export interface StatBlock {
  type: "stat-block";
  id: number | string;
  /**
   * What the rules work out.
   */
  figures: StatLine[];
  numbers: StatLine[];
  lines: StatLine[];
  /**
   * Such as attacks, and powers.
   */
  groups: StatGroup[];
  /**
   * The sheet as the rules read it, with no effects, and with what it leaves empty filled in.
   */
  stats: {
    [k: string]: any;
  };
}
export interface StatLine {
  label: string;
  text: string;
}
export interface StatGroup {
  label: string;
  lines: StatLine[];
}
export interface PictureAdded {
  type: "add-picture";
  id: number | string;
  /**
   * Null until the last part.
   */
  picture: StoredPicture | null;
}
export interface StoredPicture {
  /**
   * The same file always gets the same.
   */
  id: string;
  width: number;
  height: number;
}
export interface PictureMessage {
  type: "picture";
  id: number | string;
  /**
   * Of the whole picture, which is a WebP, in bytes.
   */
  size: number;
  /**
   * The part that begins at `start`, in Base64.
   */
  data: string;
}
/**
 * The room that the table's pictures take, in bytes.
 */
export interface PicturesMessage {
  type: "pictures";
  id: number | string;
  used: number;
  /**
   * The part of `used` that `tidy` would free.
   */
  spare: number;
  limit: number;
}
export interface HostingMessage {
  type: "hosting";
  id: number | string;
  /**
   * The server's address on a network that it is open to.
   */
  home: string | null;
  home_url: string | null;
  public_url: string | null;
  /**
   * What a tunnel on the server's computer should lead to.
   */
  local_url: string;
  /**
   * It was started with `--host`, and cannot be closed.
   */
  started_open: boolean;
  /**
   * For the owner: those of the server's computer, the likeliest home network first.
   */
  networks: NetworkView[];
}
export interface NetworkView {
  address: string;
  name: string;
  /**
   * Whether the address is of a kind that the internet cannot reach.
   */
  private: boolean;
}
export interface QrMessage {
  type: "qr";
  id: number | string;
  /**
   * `1` is a dark square and `0` a light one. The margin is included.
   */
  rows: string[];
}
/**
 * The server closes every connection after this, and stops.
 */
export interface Quitting {
  type: "quit";
  id: number | string;
}
