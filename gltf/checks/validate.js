// Runs Khronos's validator for scripts/check-gltf: node validate.js [MODEL GLB]...
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const validator = require("gltf-validator");

const WARNING = 1;

async function main(pairs) {
  for (let index = 0; index < pairs.length; index += 2) {
    const bytes = new Uint8Array(fs.readFileSync(pairs[index + 1]));
    const { issues } = await validator.validateBytes(bytes, { maxIssues: 0 });
    console.log(`${path.basename(pairs[index])}: ${issues.numErrors} errors, ${issues.numWarnings} warnings`);
    for (const issue of issues.messages.filter((issue) => issue.severity <= WARNING).slice(0, 10)) {
      console.log(`  ${issue.code} at ${issue.pointer}: ${issue.message}`);
    }
    if (issues.numErrors > 0) {
      process.exitCode = 1;
    }
  }
}

main(process.argv.slice(2));
