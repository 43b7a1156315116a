export const ID = "bated-breath";
