// Brings a notebook's page to life. Python and the editor load only for a reader who uses them.
import { Box } from "./box.js";
import { offerForgetting } from "./forgetting.js";
import { Notebook } from "./notebook.js";
import "./player.js";

const form = document.querySelector("form.box");
const notebook = new Notebook(Number(form?.dataset.day ?? 0));
if (form) new Box(form, notebook);
document.querySelectorAll(".box-kept").forEach(offerForgetting);
document.documentElement.dataset.live = true;
