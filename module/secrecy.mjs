/** Who may know what. Foundry sends every flag to every client, so secrets are kept by not showing them. */
import { setting } from "./settings.mjs";
import { Refused, t } from "./text.mjs";

/** @param {any} token */
export const isHidden = token =>
  token.hidden || (token.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !token.actor?.hasPlayerOwner);

/** @param {TokenDocument} token */
const isPublic = token => !isHidden(token) && Boolean(token.actor?.hasPlayerOwner || setting("showNpcBreath"));

/**
 * Whether this client's user may see a token's Breath.
 * @param {TokenDocument} token
 */
export const maySee = token => game.user.isGM || isPublic(token);

export const gmIds = () => game.users.filter(user => user.isGM).map(user => user.id);

/**
 * The `whisper` of a card about these tokens. An empty one is public.
 * @param {TokenDocument[]} tokens
 */
export const audienceOf = tokens => (tokens.some(isHidden) || !tokens.some(isPublic) ? gmIds() : []);

/**
 * An error about a token, which does not name a hidden one.
 * @param {string} reason
 * @param {TokenDocument} token
 */
export const refusal = (reason, token) => new Refused(reason, { name: isHidden(token) ? t("Someone") : token.name });
