/** What a chat message rolled: typed, or from the 2014 or the 2024 sheet. */

/** @import { Roll } from "./dice.js" */
/** @import { Raw } from "./types" */
import { plainFormula, readRoll } from "./dice.js";
import { plainText } from "./notes.js";
import { damageType } from "./sheets.js";

/**
 * @typedef {object} DamageRoll Typed totals, such as `7 slashing, 3 fire`.
 * @property {string} normal
 * @property {string} critical
 *
 * @typedef {object} AttackRoll
 * @property {string} formula
 * @property {number[]} faces
 * @property {number} [spare] A second die, for when the rules want one.
 * @property {string} [weapon] Only a sheet names one; and only a sheet rolls its own damage.
 * @property {DamageRoll} [damage]
 * @property {boolean} [whispered]
 *
 * @typedef {object} ChatRoll
 * @property {"attack" | "damage" | "initiative" | "other" | "plain"} kind `plain` has no label.
 * @property {AttackRoll} [attack]
 * @property {DamageRoll} [damage]
 * @property {string} comment
 * @property {string} [character] The sheet's name, or its id.
 */

/** @type {[ChatRoll["kind"], RegExp][]} */
const LABELS = [
  ["damage", /\b(damage|dmg)\b|урон/i],
  ["initiative", /\binit(iative)?\b|инициатив/i],
  ["other", /\b(sav(e|ing)|check|heal\w*|death)\b|спасбросок|проверка|лечение/i],
  ["attack", /\b(attacks?|atk|to hit)\b|атак/i],
];
const ATTACK_TEMPLATES = ["atk", "atkdmg", "npcatk", "npcfullatk", "npcaction"];
const DAMAGE_TEMPLATES = ["dmg", "npcdmg"];

/** @param {string} text */
const kindOf = (text) => LABELS.find(([, pattern]) => pattern.test(text))?.[0] ?? "plain";
/** @param {[number, string][]} parts */
const totals = (parts) => parts.map(([total, type]) => `${total} ${type}`.trim()).join(", ");

/** Null for a message with no roll. Throws for one that cannot be read. @param {Raw} message */
export function readChatRoll(message) {
  const { type, content, inlinerolls, rolltemplate } = message;
  /** @type {ChatRoll | null} */
  let read = null;
  if (type === "rollresult" || type === "gmrollresult") {
    const roll = readRoll(content);
    // The tracker reports that one.
    read = /\{tracker/.test(message.origRoll ?? "") ? null : typed(roll, roll.comment);
  } else if (type === "advancedroll") read = from2024(message);
  else if (inlinerolls && type !== "api") {
    const known = [...ATTACK_TEMPLATES, ...DAMAGE_TEMPLATES].includes(rolltemplate);
    read = known ? from2014(message) : inline(message);
  }
  if (read?.attack)
    read.attack.whispered = ["gmrollresult", "whisper"].includes(type) || message.secret === true;
  return read;
}

/** @param {Roll} roll @param {string} comment @returns {ChatRoll} */
function typed(roll, comment) {
  const damage = totals([[roll.total, damageType(comment)]]);
  return {
    kind: kindOf(comment),
    comment,
    attack: plainFormula(roll),
    damage: { normal: damage, critical: damage },
  };
}

/** A macro, or a sheet that is not known: its first roll, and its words for a label.
 * @param {Raw} message @returns {ChatRoll | null} */
function inline(message) {
  const rolls = inlineRolls(message);
  const labels = String(message.content).split(/\$\[\[(\d+)\]\]/);
  const numbered = labels.flatMap((label, n) =>
    n % 2 === 0 && n + 1 < labels.length ? [{ label, roll: rolls(labels[n + 1]) }] : [],
  );
  const first = numbered.find(({ roll }) => roll?.terms.length);
  if (!first?.roll || /\{tracker/.test(JSON.stringify(message.inlinerolls))) return null;
  const comment = `${first.label} ${first.roll.comment}`;
  const tail = message.rolltemplate || numbered.length > 1 ? "" : labels.at(-1);
  const read = typed(first.roll, `${comment} ${tail}`.replace(/[{}=]/g, " ").trim());
  // A sheet's button is for a skill or a save unless it says otherwise.
  if (read.kind === "plain" && message.rolltemplate) read.kind = "other";
  const hurt = numbered.find((each) => each !== first && kindOf(each.label) === "damage")?.roll;
  if (hurt && read.attack) read.attack.damage = typed(hurt, hurt.comment).damage;
  return read;
}

/** Roll20's database turns a list into an object now and then; both take an index. @param {Raw} message */
function inlineRolls({ inlinerolls }) {
  return (/** @type {string | undefined} */ index) =>
    index !== undefined && inlinerolls[index]?.results
      ? readRoll(inlinerolls[index].results)
      : undefined;
}

/** @param {Raw} message @returns {ChatRoll | null} */
function from2014(message) {
  const pairs = [...String(message.content).matchAll(/\{\{([^=}]+)=(.*?)\}\}/gs)];
  const fields = Object.fromEntries(pairs.map(([, name, value]) => [name.trim(), value]));
  const rolls = inlineRolls(message);
  const rolled = (/** @type {string} */ name) =>
    rolls(/\$\[\[(\d+)\]\]/.exec(fields[name] ?? "")?.[1]);
  const about = {
    comment: "",
    character: (
      fields.charname ??
      fields.name ??
      /charname=(.*)$/.exec(message.content)?.[1]
    )?.trim(),
  };

  /** @param {boolean} critical */
  function sum(critical) {
    const parts = [
      ["dmg1", "crit1", "dmg1type"],
      ["dmg2", "crit2", "dmg2type"],
      ["hldmg", "hldmgcrit", "dmg1type"],
      ["globaldamage", "globaldamagecrit", "globaldamagetype"],
    ].map(([usual, extra, type]) => {
      const total = (rolled(usual)?.total ?? 0) + (critical ? (rolled(extra)?.total ?? 0) : 0);
      return /** @type {[number, string]} */ ([
        total,
        damageType(fields[type]) || damageType(fields.dmg1type),
      ]);
    });
    return totals(parts.filter(([total], n) => total || n === 0));
  }

  if (DAMAGE_TEMPLATES.includes(message.rolltemplate)) {
    if (/healing/i.test(fields.dmg1type ?? "")) return null;
    const total = sum(Boolean(fields.crit));
    return { ...about, kind: "damage", damage: { normal: total, critical: total } };
  }
  const [first, second, extra] = ["r1", "r2", "globalattack"].map(rolled);
  if (!first?.terms.length) return null; // a save, or only a description
  const other = second?.terms[0]?.dice.find(({ kept }) => kept);
  const keep = fields.advantage ? "h" : fields.disadvantage ? "l" : undefined;
  const [own, ...bonus] = first.terms;
  const die = own.dice.find(({ kept }) => kept);
  let { total } = first;
  let term = own;
  if (keep && die && other) {
    const takesOther = keep === "h" ? other.face > die.face : other.face < die.face;
    term = {
      ...own,
      number: 2,
      keep,
      dice: [
        { ...die, kept: !takesOther },
        { ...other, kept: takesOther },
      ],
    };
    total += takesOther ? other.face - die.face : 0;
  }
  const terms = [term, ...bonus, ...(extra?.terms ?? [])];
  const attack = {
    ...plainFormula({ terms, total: total + (extra?.total ?? 0), hasBonus: true, comment: "" }),
    spare: keep ? undefined : other?.face,
    weapon: (fields.rname ?? "").replace(/^\[(.*)\]\(.*\)$/, "$1"),
    damage: rolled("dmg1") && { normal: sum(false), critical: sum(true) },
  };
  return { ...about, kind: "attack", attack };
}

/** The 2024 sheet sends its card as HTML, and the bare dice beside it. @param {Raw} message @returns {ChatRoll | null} */
function from2024({ content, rolls, characterId }) {
  const html = String(content);
  const kind = kindOf(/data-rollsubcategory=["']([^"']*)/i.exec(html)?.[1] ?? "");
  if (kind !== "attack" && kind !== "damage") return null;
  const shown =
    /class=["']total__value["'][^>]*>\s*([+-]?\d+)/.exec(html) ??
    /--preferred[^>]*data-result=["'](-?\d+)/.exec(html) ??
    /data-result=["'](-?\d+)/.exec(html);
  if (!shown) throw new RangeError("total");
  const about = { kind, comment: "", character: characterId };
  const total = Number(shown[1]);
  if (kind === "damage") {
    const chips = [
      ...html.matchAll(/([^<>]*)<div class=["']damage-breakdown__total["']>\s*(-?\d+)/g),
    ];
    /** @type {[number, string][]} */
    const parts = chips.map(([, type, amount]) => [
      Number(amount),
      damageType(type) || damageType(chips[0][1]),
    ]);
    const whole = parts.length > 0 && parts.reduce((sum, [amount]) => sum + amount, 0) === total;
    const text = totals(whole ? parts : [[total, ""]]);
    return { ...about, damage: { normal: text, critical: text } };
  }
  const weapon = plainText(/class=["']header__title["'][^>]*>([^<]*)/.exec(html)?.[1] ?? "");
  const base = readRoll((rolls.Base ?? Object.values(rolls)[0]).results);
  return { ...about, attack: { ...plainFormula({ ...base, total, hasBonus: true }), weapon } };
}
