// Tabs share the device's rows, so each tells the others when it has changed them.

import { ROOT } from "../core/site.js";
import { tellChange } from "./news.js";

const channel = new BroadcastChannel(`wordtwirl ${ROOT}`);
channel.onmessage = tellChange;

export const tellOtherTabs = () => channel.postMessage(null);
