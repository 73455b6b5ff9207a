// The way into the coach module, which is downloaded at its first use.

import { coach } from "./modules.js";
import { Thread } from "./thread.js";

export const coachThread = new Thread(coach);
