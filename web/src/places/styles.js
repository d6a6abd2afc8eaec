// Gives `data-place` its backdrop and its tones. A place is drawn only when it is first shown.

/** @import { Place } from "./palettes.js" */
/** @import { Scenery } from "./panorama.js" */

import { PALETTES, shade } from "./palettes.js";
import { Panorama } from "./panorama.js";
import * as indoors from "./scenery/indoors.js";
import * as outdoors from "./scenery/outdoors.js";

/** @type {Record<Place, Scenery>} */
const SCENERY = { ...indoors, ...outdoors };

/** @type {Set<Place>} */
const styled = new Set();

/** @param {Place} place */
export function addPlaceStyle(place) {
  if (styled.has(place)) return;
  styled.add(place);
  const { sky, accent } = PALETTES[place];
  const view = new Panorama(PALETTES[place]);
  SCENERY[place](view);
  const selector = `[data-place="${place}"]`;
  // The page's policy allows no new style element, but it does allow a sheet that a script builds.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    ${selector} {
      --place-accent: ${accent};
      --place-deep: ${view.near};
      --surface: ${shade(sky, 0.009)};
      --raised: ${shade(sky, 0.016)};
      --line: ${shade(sky, 0.032)};
      --edge: ${shade(sky, 0.093)};
    }
    :where(${selector}), ${selector}.play::before {
      background-image: url('data:image/svg+xml,${String(view).replaceAll("#", "%23")}');
    }`);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
