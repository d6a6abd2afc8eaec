// Draws the backdrops of the places that have a roof.

/** @import { Scenery } from "../panorama.js" */

import { shade } from "../palettes.js";
import {
  across,
  arch,
  around,
  disc,
  gear,
  moon,
  paving,
  pointedArch,
  rect,
  repeat,
  spike,
  spokes,
} from "./outlines.js";

/** @type {Scenery} Shelves of bottles, a rack of tools, and a lens under a lamp. */
export function workshop(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  view.fill(far, rect(0, 0, 1600, 500));
  view.glow(pale, 1150, 300, 330, 240);
  view.glow(haze, 380, 290, 300, 200);
  view.stroke(
    `${near}70`,
    2,
    across(64, (x) => `M${x + 32} 0v400`),
  );
  view.fill(shade("#4060a0", 0.025), arch(800, 340, 80, 220));
  view.fill(lamp, moon(826, 168));
  view.stroke(near, 8, arch(800, 340, 80, 220), "M800 120v220M720 240h160");
  for (const [x, y] of /** @type {const} */ ([
    [60, 220],
    [60, 330],
    [1340, 210],
    [1340, 320],
  ])) {
    const bottles = repeat(7, (i) => {
      const [at, tall] = [x + 20 + 36 * i, view.pick(28, 56)];
      return arch(at, y, view.pick(9, 15), tall) + rect(at - 4, y - tall - 12, 8, 16);
    });
    view.fill(middle, bottles);
    view.fill(near, rect(x, y, 260, 9));
  }
  view.stroke(
    middle,
    8,
    "M410 230h230M440 230v90m-16 0h32M500 230l-18 96m18-96 18 96M560 230v60M610 230v100h30",
    disc(560, 308, 18),
  );
  view.stroke(near, 3, "M1150 0v170");
  view.fill(`${pale}48`, "M1116 204h68l96 196h-260z");
  view.fill(lamp, disc(1150, 204, 13));
  view.fill(
    near,
    "M1106 206q6-40 44-42 38 2 44 42z",
    rect(0, 400, 1600, 100),
    "M1120 400l26-16v-30h8v30l26 16z",
    rect(1020, 384, 70, 16),
    rect(1030, 370, 54, 12),
    "M1230 400l18-36v-24h12v24l18 36z",
  );
  view.fill(pale, disc(1150, 320, 34));
  view.stroke(near, 6, disc(1150, 320, 34));
  view.stroke(lamp, 3, "M1128 318q2-18 20-20");
  view.stroke(haze, 3, "M0 401h1600");
}

/** @type {Scenery} A draughtsman's sheet, with compasses and set squares. */
export function studio(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  view.fill(far, rect(0, 0, 1600, 500));
  view.glow(haze, 1150, 300, 460, 300);
  view.stroke(
    `${haze}90`,
    1,
    across(40, (x) => `M${x} 0v500M0 ${x}h1600`),
  );
  view.stroke(
    pale,
    1.5,
    disc(1150, 300, 130),
    disc(1150, 300, 116),
    spokes(1150, 300, 116, 130, 72),
    spokes(1150, 300, 60, 160, 8),
    disc(240, 280, 110),
    disc(350, 280, 110),
    "M295 130v300M240 280l55-95 55 95zM1380 380l200-200M1380 380h200m-130 0q0-30-20-50",
  );
  view.fill(middle, "M560 400V170l230 230zM596 364h108L596 256z", "M800 400l170-100v100z");
  view.stroke(pale, 1.5, "M560 400V170l230 230zM596 364h108L596 256zM800 400l170-100v100z");
  view.stroke(near, 11, "M1150 150v34l-66 196M1150 184l66 196");
  view.stroke(near, 5, "M1104 280q46 22 92 0M1084 380l-7 22M1216 380l7 22");
  view.fill(near, disc(1150, 188, 17), rect(0, 420, 1600, 80));
  view.fill(lamp, disc(1150, 188, 5));
  view.stroke(
    haze,
    2,
    across(16, (x) => `M${x} 421v${x % 5 ? 9 : 20}`),
  );
}

/** @type {Scenery} A nave, with lancets and a rose window. */
export function cathedral(view) {
  const { near, middle, far, haze } = view;
  const glass = ["#d03860", "#3860e0", "#b88030", "#8c48e0", "#289488"].map((hue) =>
    shade(hue, 0.07),
  );
  view.fill(middle, rect(0, 0, 1600, 500));
  view.glow(haze, 1150, 270, 300);
  for (const x of [70, 250, 430, 610, 790, 1510]) {
    view.glow(far, x, 290, 110, 200);
    view.fill(haze, pointedArch(x, 380, 34, 220));
    for (let i = 0; i < 10; i++) {
      view.fill(
        glass[view.pick(0, 4)] ?? haze,
        `M${x - 17 + (i % 2) * 34} ${216 + (i >> 1) * 32}l16 16-16 16-16-16z`,
      );
    }
    view.stroke(near, 4, pointedArch(x, 380, 34, 220), `M${x} 160v220`);
    view.stroke(near, 22, pointedArch(x, 430, 90, 400));
  }
  view.fill(near, disc(1150, 270, 124));
  for (let i = 0; i < 12; i++) {
    const [a, b, c, d] = [
      [26, 0],
      [70, -0.036],
      [92, 0],
      [70, 0.036],
    ].map(([radius = 0, aside = 0]) => around(1150, 270, radius, i / 12 + aside));
    view.fill(glass[i % 2] ?? haze, `M${a}L${b} ${c} ${d}z`);
    view.fill(glass[2 + (i % 3)] ?? haze, disc(...around(1150, 270, 101, (i + 0.5) / 12), 15));
  }
  view.fill(glass[2] ?? haze, disc(1150, 270, 19));
  view.stroke(near, 24, pointedArch(1150, 440, 190, 470));
  view.fill(near, rect(0, 420, 1600, 80));
  view.glow(haze, 1150, 456, 240, 30);
}

/** @type {Scenery} Tall mirrors between curtains, and chandeliers. */
export function ballroom(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  view.fill(middle, rect(0, 0, 1600, 500));
  view.fill(
    far,
    across(240, (x) => arch(x, 400, 84, 310)),
  );
  view.stroke(
    haze,
    3,
    across(240, (x) => arch(x, 400, 92, 318)),
  );
  view.fill(
    near,
    across(
      240,
      (x) =>
        `M${x + 30} 0q10 200 76 290l-16 110h60l-16-110q66-90 76-290zM${x - 120} 0v40q120 80 240 0V0z`,
    ),
  );
  view.stroke(
    middle,
    3,
    across(240, (x) => `M${x + 80} 70q6 130 34 220M${x + 160} 70q-6 130-34 220`),
  );
  view.stroke(far, 1.5, paving(400));
  for (const x of [190, 670, 1150]) {
    view.glow(pale, x, 260, 150);
    view.glow(haze, x, 450, 130, 30);
    view.at(x, 270, x === 1150 ? 1.1 : 0.8, () => {
      view.stroke(
        near,
        4,
        "M0-340V44M-72 0q8 44 72 26Q64 44 72 0M-38-6q2 34 38 30Q36 28 38-6M-40-50q6 28 40 18 34 10 40-18",
      );
      view.stroke(pale, 1.5, "M0-100Q-20-20-72 4M0-100Q20-20 72 4M-72 8Q0 110 72 8");
      view.fill(
        lamp,
        repeat(
          5,
          (i) =>
            spike(36 * i - 72, i % 4 ? -10 : -4, 4, 16) +
            spike(26 * i - 52, 62 - 10 * Math.abs(i - 2), 3, -10),
        ),
        spike(-40, -54, 4, 16),
        spike(40, -54, 4, 16),
      );
    });
  }
}

/** @type {Scenery} A palm house of iron and glass. */
export function greenhouse(view) {
  const { near, middle, far, pale } = view;
  view.glow(pale, 1150, 280, 260);
  view.stroke(
    far,
    2,
    across(50, (x) => `M${x} 0v500`),
    repeat(6, (i) => `M0 ${90 + 60 * i}h1600`),
  );
  view.stroke(
    middle,
    7,
    across(400, (x) => arch(x, 500, 200, 460) + arch(x, 500, 150, 410)),
  );
  view.hills(far, 400, 30, 90);
  for (const [x, y, scale] of /** @type {const} */ ([
    [130, 270, 0.9],
    [450, 330, 0.6],
    [720, 260, 1],
    [950, 350, 0.5],
    [1150, 250, 1.05],
    [1440, 310, 0.75],
  ])) {
    view.at(x, y, scale, () => {
      const tone = scale < 0.8 ? middle : near;
      const fronds = repeat(9, (i) => {
        const turns = (i - 4) / 12;
        const [tipX, tipY] = around(0, 0, 115, turns);
        return `M0 0Q${tipX * 0.6} ${tipY * 0.6 - 56} ${tipX * 1.1} ${tipY + 20}Q${tipX * 0.5} ${tipY * 0.5 - 14} 0 0`;
      });
      view.fill(tone, fronds, "M-5 0q18 120 0 280h22Q28 120 5 0z");
    });
  }
  view.fill(
    near,
    across(130, (x) =>
      repeat(
        5,
        (i) =>
          `M${x} 460q${24 * i - 62} -30 ${28 * i - 56} ${-view.pick(50, 96)}q4 40 ${62 - 28 * i} 110z`,
      ),
    ),
    rect(0, 446, 1600, 54),
  );
  view.sprinkle(24, 380, 440, shade("#f070a0", 0.12));
}

/** @type {Scenery} Dripstones and crystals round an underground lake. */
export function cavern(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  view.glow(pale, 1150, 340, 280, 200);
  view.fill(
    far,
    across(
      70,
      (x) => spike(x, 0, 56, -view.pick(130, 290)) + spike(x + 30, 400, 26, view.pick(20, 110)),
    ),
  );
  view.water(396, 1150);
  view.fill(
    middle,
    across(110, (x) => spike(x + 50, 0, 70, -view.pick(110, 230))),
    "M330 0q110 220 0 400h170Q400 220 520 0zM800 0q80 240 10 400h110Q850 240 950 0z",
  );
  for (const [x, scale] of /** @type {const} */ ([
    [150, 0.6],
    [650, 0.7],
    [1150, 1.2],
    [1470, 0.5],
  ])) {
    view.at(x, 404, scale, () => {
      view.fill(
        haze,
        "M-14 0l-8-100 20-30 20 28L14 0zM-20 0l-46-56 2-26 26 8L-4 0zM8 0l34-76 24-10 2 26L30 0z",
      );
      view.fill(pale, "M0 0l-2-130 20 28L14 0zM-10 0l-54-82 26 8L-4 0zM20 0l46-86 2 26L30 0z");
      view.stroke(lamp, 1.5, "M-22-100l20-30 20 28M42-76l24-10");
      view.fill(near, "M-90 8l40-18L0-4l44-8L96 8z");
    });
  }
  view.fill(
    near,
    across(60, (x) => spike(x, 0, 60, -view.pick(50, 130))),
  );
  view.crags(near, 496, 50, 60);
  view.sprinkle(40, 120, 340);
}

/** @type {Scenery} An anvil before a furnace, under chains. */
export function forge(view) {
  const { near, middle, far, haze, pale } = view;
  const fire = shade("#f06018", 0.14);
  view.fill(middle, rect(0, 0, 1600, 500));
  for (const [x, scale] of /** @type {const} */ ([
    [230, 0.6],
    [660, 0.7],
    [1150, 1],
  ])) {
    view.at(x, 410, scale, () => {
      view.glow(haze, 0, -70, 340, 290);
      view.fill(far, "M-170 0v-200l100-110v-400H70v400l100 110V0z");
      view.stroke(
        middle,
        3,
        repeat(
          7,
          (i) =>
            `M-170 ${-28 * i}h340${repeat(5, (j) => `M${68 * j - 153 + (i % 2) * 34} ${-28 * i}v-28`)}`,
        ),
      );
      view.fill(haze, arch(0, 0, 104, 190));
      view.glow(fire, 0, -40, 120, 140);
      view.fill(
        pale,
        "M-90 0q-14-50 16-84-2 36 20 40-12-56 30-96-6 50 20 60 22-24 16-70 44 40 34 96 22-8 24-44 34 44 20 98z",
      );
      view.stroke(near, 14, arch(0, 10, 108, 204));
    });
  }
  view.fill(
    near,
    rect(0, 408, 1600, 92),
    "M1066 336h42v-8h112v20q-36 6-36 30l24 32h-100l24-32q0-14-14-18-36-4-52-24",
  );
  for (const x of [60, 430, 470, 880, 930, 1400, 1500]) {
    view.stroke(
      near,
      3,
      repeat(view.pick(10, 17), (i) => disc(x, 18 * i, i % 2 ? 7 : 10)),
    );
  }
  view.glow(haze, 1150, 450, 260, 34);
  view.sprinkle(70, 120, 400, fire);
}

/** @type {Scenery} The back of a tower's clock, with its wheels and bells. */
export function belfry(view) {
  const { near, middle, far, haze, pale } = view;
  view.fill(far, rect(0, 0, 1600, 500));
  view.glow(haze, 1150, 280, 360);
  view.fill(
    haze,
    repeat(3, (i) => arch(250 + 220 * i, 400, 70, 270)),
  );
  view.fill(pale, disc(1150, 280, 122));
  view.stroke(
    middle,
    3,
    disc(1150, 280, 84),
    disc(1150, 280, 112),
    spokes(1150, 280, 104, 112, 60),
    spokes(1150, 280, 0, 84, 6),
  );
  view.stroke(
    near,
    8,
    disc(1150, 280, 125),
    spokes(1150, 280, 88, 108, 12),
    "M1150 280l-46-34M1150 280l62-66",
    disc(1150, 280, 7),
  );
  view.fill(
    middle,
    gear(930, 400, 104),
    gear(1390, 190, 110),
    gear(60, 170, 100),
    gear(880, 130, 70),
  );
  view.fill(
    near,
    gear(1370, 400, 116),
    gear(1550, 300, 80),
    gear(70, 390, 110),
    rect(0, 432, 1600, 68),
    rect(0, 50, 1600, 22),
  );
  for (const i of [0, 1, 2]) {
    view.at(250 + 220 * i, 240, 1.1 - 0.2 * i, () => {
      view.fill(near, "M-3-260h6V0q26 2 28 40t20 52H-51q18-14 20-52T-3 0z", disc(0, 96, 9));
    });
  }
}

/** @type {Scenery} A hall of columns, whose door looks out on pyramids. */
export function tomb(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  const signs = [
    "m-9 0q9-9 18 0-9 9-18 0",
    "m-9 0l4-5 5 5 4-5 5 5",
    "m0 9v-18m-7 6h14",
    "m-8 7l8-15 8 15z",
    "m-6 8v-16l12 5",
  ];
  view.fill(far, rect(0, 0, 1600, 500));
  view.stroke(
    haze,
    2,
    across(40, (x) => repeat(7, (i) => `M${x} ${150 + 34 * i}${signs[view.pick(0, 4)]}`)),
    "M0 126h1600M0 378h1600",
  );
  view.fill(near, "M1020 410l20-260h-14v-22h248v22h-14l20 260z");
  view.fill(shade("#3858b0", 0.028), "M1050 410l16-230h168l16 230z");
  view.fill(lamp, disc(1196, 232, 13));
  view.fill(haze, spike(1134, 380, 78, 104), spike(1206, 380, 40, 56), rect(1052, 378, 196, 32));
  view.fill(pale, "M1134 276l78 104h-52z");
  view.stroke(haze, 3, disc(1150, 156, 9), "M1134 154h-64m12 9h50M1166 154h64m-12 9h-50");
  for (const x of [110, 360, 610, 860, 1440]) {
    view.fill(middle, `M${x - 34} 410l6-280q-30-24-34-70h124q-4 46-34 70l6 280z`);
    view.stroke(near, 4, `M${x - 28} 134h56m-56 12h56m-60 230h64M${x} 160v204`);
    if (x === 860) continue;
    view.glow(pale, x + 125, 320, 90);
    view.fill(lamp, `M${x + 125} 336q-18-12 0-38 18 26 0 38`);
    view.fill(near, `M${x + 103} 336h44l-18 18v56h-8v-56z`);
  }
  view.fill(near, rect(0, 0, 1600, 62), rect(0, 410, 1600, 90));
  view.fill(middle, "M1050 410h200l110 90H940z");
}

/** @type {Scenery} The windows of a space station, and a ringed planet. */
export function station(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  view.fill(near, rect(0, 0, 1600, 500));
  view.sprinkle(170, 60, 400);
  view.glow(haze, 400, 470, 700, 220);
  view.fill(haze, "M-200 480q600-290 1200 0z");
  view.stroke(pale, 3, "M-200 480q600-290 1200 0");
  view.glow(haze, 1150, 270, 190);
  view.fill(pale, disc(1150, 270, 72));
  view.fill(far, "M1196 215a72 72 0 0 1-96 107 96 96 0 0 0 96-107");
  view.stroke(lamp, 4, "M1080 276c-110 50-30 66 82 20s150-92 50-66");
  const windows = across(400, (x) => `M${x - 130} 110l-46 46v200l46 46h260l46-46V156l-46-46z`);
  view.fill(middle, `M0 0h1600v500H0z${windows}`);
  view.stroke(far, 6, windows, "M0 76h1600M0 440h1600");
  view.stroke(
    near,
    3,
    across(400, (x) => `M${x + 200} 0v500${repeat(6, (i) => `M${x - 50 + 20 * i} 456v20`)}`),
  );
  view.stroke(
    pale,
    4,
    across(400, (x) => `M${x - 40} 92h80M${x + 160} 420h1m14 0h1m50 0h14`),
  );
}
