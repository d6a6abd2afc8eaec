// The entry of the 3D script, which is bundled apart and loaded when a board first needs it.

import { Space } from "./space.js";

globalThis.beamwrightSpace = { Space };
