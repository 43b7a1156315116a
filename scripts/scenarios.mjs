/** Runs the scenarios on every host. Given words, it runs only the files with one of them in their name. */
import { isScenario, runScenarios, testFiles } from "./lib/suites.mjs";

const words = process.argv.slice(2);
runScenarios(testFiles.filter(isScenario).filter(path => !words.length || words.some(word => path.includes(word))));
