import { readyAnswers } from "../../ready.js";

export const runtime = "edge";

export const GET = () => Response.json(readyAnswers());
