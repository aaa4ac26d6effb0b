// Other modules that a table may have beside this one.

/* global game */

import { Hooks } from "./link.js";

export const MODULES = {
  /** Dice stay in the air until a test calls `game.dice3d.land()`. */
  "dice-so-nice"() {
    const inTheAir = new Map();
    Hooks.on("createChatMessage", (message) => {
      if (message.rolls[0]?.dice.length) inTheAir.set(message.id, Promise.withResolvers());
    });
    game.dice3d = {
      waitFor3DAnimationByMessageID: async (id) => inTheAir.get(id)?.promise,
      land: () => inTheAir.forEach(({ resolve }) => resolve(true)),
    };
  },

  /** Like Midi-QOL, it applies a sheet's damage to the targets by itself, on the active GM's client. */
  "midi-qol"() {
    Hooks.on("createChatMessage", async (message) => {
      const details = message.flags.dnd5e ?? message.system;
      if (!game.users.activeGM.isSelf || (details?.roll?.type ?? message.type) !== "damage") return;
      const damage = message.rolls.reduce((sum, roll) => sum + roll.total, 0);
      for (const actor of details.targets.map((target) =>
        window.fromUuidSync(target.actor ?? target.uuid),
      )) {
        await actor.update({
          "system.attributes.hp.value": Math.max(actor.system.attributes.hp.value - damage, 0),
        });
      }
    });
  },
};
