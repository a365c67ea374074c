// Every view, in the order of its tab. The first is the home page.

import { annotations } from "./annotations.js";
import { faults } from "./faults.js";
import { history } from "./history.js";
import { overview } from "./overview.js";
import { similar } from "./similar.js";
import { student } from "./student.js";
import { students } from "./students.js";
import { wordings } from "./wordings.js";

/** @type {View[]} */
export const views = [overview, faults, wordings, annotations, students, student, similar, history];
