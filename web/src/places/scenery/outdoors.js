// Draws the backdrops of the places that lie in the open.

/** @import { Scenery } from "../panorama.js" */

import { shade } from "../palettes.js";
import { across, arch, around, disc, moon, pine, rect, repeat, spike, spokes } from "./outlines.js";

const LAMPLIGHT = shade("#f0a050", 0.17);

/** @type {Scenery} A town at dusk. */
export function rooftops(view) {
  const { near, middle, far, pale, lamp } = view;
  view.sprinkle(60, 0, 220);
  view.glow(pale, 1150, 330, 420, 170);
  view.fill(lamp, moon(1226, 170));
  view.fill(
    far,
    across(46, (x) => {
      const y = view.pick(310, 360);
      return rect(x - 23, y, 47, 200) + spike(x, y, 23, view.pick(0, 26));
    }),
    arch(620, 340, 44, 90),
    spike(620, 256, 5, 44),
    spike(250, 330, 16, 130),
  );
  view.fill(middle, "M1118 420V250h-6l38-100 38 100h-6v170z");
  let lit = disc(1150, 276, 11) + arch(1150, 340, 6, 24);
  for (const [tone, step, top] of /** @type {const} */ ([
    [middle, 90, 372],
    [near, 150, 432],
  ])) {
    view.fill(
      tone,
      across(step, (x) => {
        const y = top + view.pick(0, 30);
        lit += repeat(3, (i) => (view.pick(0, 2) ? "" : rect(x + 20 + 22 * i, y + 4, 6, 10)));
        return `M${x} 500V${y}h-6l24-32h14v-20h12v20h${step - 62}l24 32h-6V500z`;
      }),
    );
    view.fill(LAMPLIGHT, lit);
    lit = "";
  }
}

/** @type {Scenery} A lighthouse on its rock. */
export function lighthouse(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  view.sprinkle(90, 0, 280);
  view.stroke(`${far}b0`, 16, "M80 290h260m-180 20h300M640 320h240m-140-18h220M1330 300h220");
  view.fill(`${pale}50`, "M1150 196L0 90v230zM1150 196l450-50v100z", "M1150 196L0 150v110z");
  view.water(376, 1150);
  view.glow(lamp, 1150, 196, 80);
  view.fill(haze, "M1122 380l12-164h32l12 164z");
  view.fill(
    middle,
    "M1132 244l35-10 2 28-39 12zM1128 302l44-13 2 28-49 15zM1124 358l52-15 2 37h-56z",
  );
  view.fill(lamp, rect(1138, 184, 24, 26));
  view.fill(
    near,
    spike(1150, 185, 20, 24),
    rect(1126, 209, 48, 8),
    "M960 440l70-28 26-32 60-12h70v-20l26-18 26 18v26l50 16 40 34 70 16z",
    "M260 400l40-30 30 8 20-20 50 42z",
    "M640 384h60l-10 10h-42zM668 380v-56l28 56zM664 380v-42l-20 42z",
  );
  view.fill(LAMPLIGHT, rect(1207, 352, 9, 10));
  view.hills(near, 474, 18, 70);
}

/** @type {Scenery} Snowy peaks above the clouds. */
export function summit(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  view.sprinkle(50, 0, 180);
  view.glow(pale, 850, 360, 600, 170);
  view.crags(`${far}90`, 370, 90, 90);
  for (const [x, y, scale] of /** @type {const} */ ([
    [200, 230, 0.8],
    [560, 210, 0.9],
    [1460, 250, 0.7],
    [1150, 160, 1.2],
  ])) {
    view.at(x, y, scale, () => {
      view.fill(far, "M0 0l60 66 26 6 190 230h-560L-110 110l30-10z");
      view.fill(
        shade("#b4b8d8", 0.085),
        "M0 0l60 66 26 6 20 26-44-10-14 22-34-30-30 34-18-26-46 12z",
      );
      view.fill(`${middle}b0`, "M0 0l60 66 26 6 190 230H30l-36-120 26-70-26-56z");
    });
  }
  view.stroke(lamp, 2, "M1150 160v-26l18 6-18 7");
  view.fill(
    `${haze}c0`,
    across(60, (x) => disc(x, view.pick(424, 450), view.pick(36, 56))),
  );
  view.crags(middle, 470, 60, 110);
  view.fill(
    near,
    across(34, (x) => pine(x, 504, view.pick(30, 76))),
  );
}

/** @type {Scenery} A dome and its telescope, under the paths of the planets. */
export function observatory(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  view.glow(haze, 600, 200, 560, 110);
  view.sprinkle(300, 0, 380);
  view.stroke(
    `${pale}90`,
    1.2,
    repeat(5, (i) => disc(1150, 380, 210 + 160 * i)),
    "M300 250l50-30 54 12 36 36 62 6 14 44-64 8-12-52",
  );
  view.fill(
    lamp,
    repeat(4, (i) => disc(...around(1150, 380, 210 + 160 * i, i ? -0.19 - 0.01 * i : 0.08), 9 - i)),
  );
  view.hills(far, 400, 40, 380);
  view.stroke(near, 20, "M1150 310l-84-84");
  view.stroke(near, 28, "M1076 236l-14-14");
  view.fill(middle, arch(1150, 400, 84, 160), arch(1290, 410, 34, 66));
  view.fill(pale, "M1122 245q-30 30-30 79h26q0-50 26-84z");
  view.stroke(near, 14, "M1120 284l-30-34");
  view.fill(near, rect(1058, 324, 184, 120), "M800 500q200-100 350-100t450 70v30z");
  view.fill(
    LAMPLIGHT,
    repeat(3, (i) => arch(1110 + 40 * i, 372, 4, 18)),
  );
  view.hills(near, 460, 30, 300);
}

/** @type {Scenery} A ring of stones on a moor, at moonrise. */
export function henge(view) {
  const { near, middle, far, haze, pale } = view;
  view.sprinkle(70, 0, 230);
  view.glow(pale, 1150, 310, 280, 220);
  view.fill(shade("#d8e4ac", 0.11), disc(1150, 320, 44));
  view.stroke(`${pale}70`, 2, disc(1150, 320, 150));
  view.hills(far, 380, 26, 420);
  view.fill(
    middle,
    across(85, (x) => `M${x + 26} 410l4 ${-view.pick(40, 74)} 18-6 8 10 4 74z`),
  );
  view.hills(middle, 408, 10, 500);
  view.glow(haze, 800, 412, 800, 26);
  for (const [x, scale] of /** @type {const} */ ([
    [260, 0.7],
    [590, 0.8],
    [880, 0.75],
    [1150, 1.15],
    [1430, 0.8],
  ])) {
    view.at(x, 440, scale, () => {
      view.fill(
        near,
        "M-78 10l4-90 6-72h36l5 80-3 82zM30 10l-2-96 6-66h34l8 84 2 78z",
        "M-84-150l3-30 70-5 88 3 6 32z",
      );
    });
  }
  view.hills(near, 442, 10, 260);
}

/** @type {Scenery} A pavilion, clipped hedges and a tree in blossom. */
export function garden(view) {
  const { near, far, haze, pale, lamp } = view;
  const [hedge, lawn] = [shade("#40804c", 0.013), shade("#40804c", 0.006)];
  view.sprinkle(40, 0, 200);
  view.glow(pale, 1150, 330, 300, 180);
  view.fill(
    far,
    across(70, (x) => disc(x, view.pick(370, 400), view.pick(40, 62))),
  );
  view.fill(
    hedge,
    rect(0, 384, 1600, 60),
    across(150, (x) =>
      x === 1150
        ? ""
        : x % 300 < 150
          ? spike(x, 390, 24, 100)
          : disc(x, 356, 24) + disc(x, 320, 15),
    ),
  );
  view.fill(lawn, rect(0, 420, 1600, 80));
  view.fill(
    near,
    "M1066 278q10-48 78-62l6-28 6 28q68 14 78 62z",
    repeat(4, (i) => rect(1078 + 45 * i, 276, 9, 140)),
    rect(1064, 410, 172, 14),
  );
  view.stroke(
    near,
    4,
    repeat(3, (i) => arch(1105 + 45 * i, 380, 19, 98)),
    "M1150 280v30",
  );
  view.glow(LAMPLIGHT, 1150, 318, 26);
  view.fill(far, "M1120 424h60q20 40-60 76H960q150-30 160-76");
  for (const x of [300, 760, 1480]) {
    view.stroke(near, 11, `M${x} 430q14-80-6-130l-44-44m48 60 56-66`);
    for (const tone of [haze, `${pale}b0`]) {
      view.fill(
        tone,
        repeat(24, (i) =>
          disc(x + view.pick(-90, 90), view.pick(196, 270), (tone === haze ? 18 : 4) + (i % 8)),
        ),
      );
    }
  }
  view.sprinkle(70, 280, 480, lamp);
}

/** @type {Scenery} Pines in mist, with a stag and fireflies. */
export function forest(view) {
  const { near, middle, far, haze, pale } = view;
  view.glow(pale, 1150, 300, 280, 260);
  view.fill(
    far,
    across(56, (x) => pine(x, 420, Math.abs(x - 1150) < 100 ? 70 : view.pick(130, 250))),
  );
  view.glow(haze, 900, 410, 900, 60);
  view.fill(
    `${pale}38`,
    repeat(4, (i) => `M${1230 + 60 * i} 0h26L${1060 + 90 * i} 440h-60z`),
  );
  view.fill(
    middle,
    across(170, (x) => (x === 1150 ? "" : pine(x, 450, view.pick(220, 340)))),
  );
  view.fill(
    near,
    [60, 380, 700, 900, 1400].map((x) => `M${x - 22} 460q16-30 12-460h26q-6 420 20 460z`).join(""),
    across(80, (x) => disc(x, 0, view.pick(50, 110))),
  );
  view.hills(near, 436, 16, 230);
  view.at(1150, 436, 1, () => {
    view.fill(
      near,
      "M-34 6l2-50q-8-14-8-38l-16-2 2-8 18-10 10 8q4 22 18 26l42 2q14 4 12 24l4 48h-6l-12-40q-24 4-46-2L-28 6z",
    );
    view.stroke(
      near,
      3,
      "M-36-100q-16-14-14-40m3 22-14-8m17 16 4-22M-32-100q16-12 20-38m-6 18 14-6m-20 16-3-22",
    );
  });
  view.sprinkle(60, 260, 460, shade("#d0f060", 0.18));
}

/** @type {Scenery} A big wheel, tents and strings of bulbs. */
export function fairground(view) {
  const { near, middle, far, haze, pale, lamp } = view;
  view.glow(pale, 1150, 290, 260);
  view.stroke(
    far,
    4,
    "M0 330q120-220 240-40t220-30 240 110",
    across(30, (x) => (x < 640 ? `M${x} 330v100` : "")),
    "M0 330h620",
  );
  view.stroke(
    pale,
    2,
    spokes(560, 150, 22, 54, 16),
    spokes(860, 200, 12, 34, 12),
    spokes(1460, 170, 18, 46, 14),
  );
  view.stroke(middle, 3, disc(1150, 276, 118), disc(1150, 276, 84), spokes(1150, 276, 0, 118, 12));
  view.stroke(near, 8, "M1096 440l54-164 54 164");
  view.fill(
    near,
    repeat(12, (i) => {
      const [x, y] = around(1150, 276, 118, i / 12);
      return arch(x, y + 22, 11, 22);
    }),
  );
  view.fill(
    lamp,
    repeat(24, (i) => disc(...around(1150, 276, i % 2 ? 118 : 84, i / 24), 3)),
    disc(1150, 276, 7),
  );
  for (const [x, scale] of /** @type {const} */ ([
    [170, 0.7],
    [450, 0.8],
    [790, 1.15],
    [1450, 0.85],
  ])) {
    view.at(x, 436, scale, () => {
      view.fill(middle, "M-100 0v-56Q-30-80 0-130 30-80 100-56V0z", "M-1-128v-28l26 8-23 8v12z");
      view.fill(haze, "M0-130Q-20-80-64-56h26Q-10-84 0-130 10-84 38-56h26Q20-80 0-130L12-56h-24z");
      view.fill(pale, "M-20 0Q-4-20 0-44 4-20 20 0z");
    });
  }
  view.fill(near, rect(0, 434, 1600, 66));
  view.stroke(
    near,
    2,
    across(320, (x) => `M${x} 50q160 100 320 0`),
  );
  view.fill(
    LAMPLIGHT,
    across(320, (x) => repeat(8, (i) => disc(x + 40 * i, 54 + (25 * i * (8 - i)) / 8, 3))),
  );
}

/** @type {Scenery} Coral, kelp, fish and a turtle, under the sun's shafts. */
export function reef(view) {
  const { near, middle, far, haze, pale } = view;
  view.fill(far, rect(0, 0, 1600, 500));
  view.glow(haze, 1000, 120, 900, 380);
  view.fill(
    `${pale}38`,
    across(190, (x) => `M${x} 0h${view.pick(20, 70)}l-70 460h-110z`),
  );
  view.hills(middle, 420, 44, 210);
  view.stroke(
    middle,
    9,
    across(130, (x) =>
      x === 1150 ? "" : `M${x} 440q-16-24 0-48${"t0-48".repeat(view.pick(0, 3))}`,
    ),
  );
  view.fill(
    pale,
    repeat(
      36,
      (i) =>
        `M${(i % 2 ? 420 : 800) + view.pick(0, 220)} ${view.pick(190, 330)}q10-9 22 0l7-5v10l-7-5q-12 9-22 0`,
    ),
  );
  view.at(1150, 270, 1.1, () => {
    view.fill(
      near,
      "M-46 4q14-44 60-34Q48-22 56 8 4 24-46 4",
      "M-40-6q-20-16-36-4-4 14 34 16zM-28 6q-4 40 38 56Q-4 36-6 10zM38 8q10 22 34 22L52 4zM-24-16q-8-30 14-46-2 24 6 36z",
    );
  });
  for (const [i, x] of [90, 330, 600, 850, 1070, 1240, 1490].entries()) {
    view.at(x, 456, view.pick(8, 12) / 10, () => {
      view.stroke(
        shade(i % 2 ? "#e05870" : "#9860d0", 0.045),
        8,
        "M0 0v-50q-2-20 8-44M0-20q-34-6-36-50m4 26-22-10M0-34q30-4 34-40m-6 24 22-6M0-56l-16-26",
      );
    });
  }
  view.hills(near, 462, 22, 120);
  view.stroke(
    pale,
    1.5,
    repeat(30, () => disc(view.pick(), view.pick(60, 380), view.pick(2, 6))),
  );
}

/** @type {Scenery} Ships and a crane at sunset. */
export function harbour(view) {
  const { near, middle, far, pale } = view;
  view.glow(pale, 1100, 370, 560, 190);
  view.fill(shade("#f08840", 0.13), disc(1070, 366, 44));
  view.stroke(`${far}a0`, 10, "M160 220h300m-200 16h280M720 270h240m-130-16h190M1300 230h240");
  view.fill(
    far,
    across(50, (x) => (x > 560 ? "" : `M${x} 384v${-view.pick(24, 60)}l25-18 25 18V384z`)),
  );
  view.water(380, 1070);
  for (const [x, y, scale] of /** @type {const} */ ([
    [700, 394, 0.45],
    [880, 388, 0.25],
    [1180, 414, 1],
    [1480, 396, 0.5],
  ])) {
    view.at(x, y, scale, () => {
      view.fill(
        middle,
        repeat(
          3,
          (i) =>
            `M${-66 + 5 * i} ${-46 - 56 * i}q10-26 0-50h${62 - 10 * i}q12 26 0 50zM${14 + 5 * i} ${-46 - 62 * i}q10-28 0-56h${66 - 10 * i}q12 28 0 56z`,
        ),
      );
      view.fill(near, "M-110-34q100 16 180 2v-12h44L96 4H-76z");
      view.stroke(
        near,
        3,
        "M-35-30v-190M47-30v-216l22 6-22 6M-100-32l-46-16L-35-214M47-230l64 186",
      );
    });
  }
  view.stroke(
    near,
    7,
    "M0 424h560",
    repeat(12, (i) => `M${20 + 48 * i} 416v70`),
    "M300 424V250l150-50M260 424l40-130 150-94M520 424v-80",
  );
  view.stroke(
    near,
    2,
    "M450 200v90m-14 0h28v24h-28zM930 200q10-10 18 0 8-10 18 0M990 172q8-8 14 0 6-8 14 0",
  );
  view.glow(LAMPLIGHT, 520, 340, 22);
}

/** @type {Scenery} The aurora over snow, and an igloo. */
export function tundra(view) {
  const { near, middle, far, haze, pale } = view;
  view.fill(middle, rect(0, 0, 1600, 500));
  view.sprinkle(170, 0, 340);
  for (let x = 0; x <= 1600; x += 20) {
    const y = Math.round(220 + 56 * Math.sin(x / 150 + 0.6) + view.pick(-10, 10));
    view.glow(shade("#a050e0", 0.022), x + 12, y - 80, 46, 110);
    view.glow(shade("#30d898", 0.06), x, y, view.pick(14, 44), view.pick(56, 110));
  }
  view.crags(far, 388, 54, 80);
  view.hills(shade("#6090c8", 0.034), 396, 16, 330);
  view.fill(
    near,
    across(44, (x) =>
      Math.abs(x - 1150) < 190 || view.pick(0, 2) ? "" : pine(x, 420, view.pick(44, 100)),
    ),
  );
  view.fill(shade("#90b8e0", 0.07), arch(1150, 420, 66, 70));
  view.stroke(haze, 2, "M1090 398h120M1102 374h96M1130 398v-24m40 0v24m-20-24v-22m42 46v22");
  view.fill(pale, arch(1118, 422, 24, 38));
  view.fill(LAMPLIGHT, arch(1116, 422, 12, 26));
  view.hills(far, 436, 18, 420);
  view.hills(middle, 474, 20, 280);
}
