import { createRequire } from "node:module";
import { parse, walk } from "css-tree";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

// Safari 14 ignores these, and the page works as well without.
const HARMLESS = new Set([
  "-moz-progress-bar", "accent-color", "appearance", "break-after", "cursor", "focus-visible", "outline", "overscroll-behavior", "page",
  "print-color-adjust", "resize", "scroll-margin-top", "text-wrap", "user-select",
]);
const NEW_UNITS = /^([dsl]v[hwib]|[dsl]vm(in|ax)|cq[whib]|cqm(in|ax)|r?lh)$/;

function isLacking(feature) {
  if (!feature?.__compat) return false;
  return ![feature.__compat.support.safari_ios].flat().some(
    (support) =>
      support.version_added && parseFloat(support.version_added.replace("≤", "")) <= 14 &&
      !support.prefix && !support.alternative_name && !support.flags,
  );
}

const valueOf = (rule, property) =>
  rule.block.children.toArray().find((child) => child.property === property)?.value.children?.first?.name;

function lackingName(node, { rule, declaration }) {
  switch (node.type) {
    case "Declaration":
      if (/^(row-|column-)?gap$/.test(node.property) && /flex/.test(valueOf(rule, "display"))) return "gap in flex";
      return isLacking(css.properties[node.property]) && node.property;
    case "Identifier":
      return !HARMLESS.has(declaration?.property) && isLacking(css.properties[declaration?.property]?.[node.name]) && node.name;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return isLacking(css.selectors[node.name]) && node.name;
    case "Function":
      return isLacking(css.types[node.name] || css.types.color[node.name]) && node.name;
    case "Atrule":
      return isLacking(css["at-rules"][node.name]) && node.name;
    case "Dimension":
      return NEW_UNITS.test(node.unit) && node.unit;
  }
}

export function faultsInStyles(source) {
  const faults = [];
  walk(parse(source, { positions: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return this.skip;
    const name = lackingName(node, this);
    if (name && !HARMLESS.has(name)) faults.push(`${node.loc.start.line} Safari 14 lacks ${name}`);
  });
  return faults;
}
