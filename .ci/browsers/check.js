import { readdirSync, readFileSync } from "node:fs";
import { faultsInScript } from "./scripts.js";
import { faultsInStyles } from "./styles.js";

// A check that cannot fail is no check.
const tooNew = [
  faultsInStyles("a:has(b) {}"),
  faultsInStyles("a { aspect-ratio: 1 }"),
  faultsInStyles("a { display: flex; gap: 1px }"),
  faultsInStyles("a { height: 1dvh }"),
  faultsInStyles("a { color: color-mix(in srgb, red, blue) }"),
  faultsInScript("[1].at(0);"),
  faultsInScript("structuredClone({});"),
];
if (tooNew.some((faults) => !faults.length)) throw new Error("The check missed something that Safari 14 lacks.");

let files = 0;
for (const [folder, faultsIn] of [["css", faultsInStyles], ["js", faultsInScript]]) {
  const place = new URL(`../../static/${folder}/`, import.meta.url);
  for (const name of readdirSync(place, { recursive: true }).filter((each) => each.endsWith(`.${folder}`))) {
    files += 1;
    for (const fault of faultsIn(readFileSync(new URL(name, place), "utf8"))) {
      console.error(`static/${folder}/${name}:${fault}`);
      process.exitCode = 1;
    }
  }
}
console.log(`Checked ${files} files against Safari 14.`);
