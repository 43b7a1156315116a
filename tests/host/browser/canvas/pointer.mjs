/** The mouse on the canvas: click to select, right-click for the HUD, drag to move or pan, and the wheel to zoom. */

const DRAG_PIXELS = 6;

const ZOOM_STEP = 1.1;

/** Follows the pointer until it is let go. Distances are in the scene's pixels. */
function drag(start, onMove, onDrop) {
  const { clientX, clientY } = start;
  const stop = new AbortController();
  let offset = null;
  const move = event => {
    const [dx, dy] = [event.clientX - clientX, event.clientY - clientY];
    if (!offset && Math.hypot(dx, dy) < DRAG_PIXELS) return;
    onMove((offset = { x: dx / canvas.stage.scale.x, y: dy / canvas.stage.scale.y }));
  };
  const drop = () => {
    stop.abort();
    onDrop(offset);
  };
  addEventListener("pointermove", move, { signal: stop.signal });
  addEventListener("pointerup", drop, { signal: stop.signal });
}

function dragToken(token, event) {
  const { document } = token;
  const { x, y } = document;
  const { grid } = canvas;
  const snap = value => (grid.isSquare ? Math.round(value / grid.size) * grid.size : Math.round(value));
  drag(
    event,
    offset => token.destroyed || token.position.set(x + offset.x, y + offset.y),
    async offset => {
      if (!offset || token.destroyed) return;
      await document.move({ x: snap(x + offset.x), y: snap(y + offset.y) });
      token.renderFlags.set({ refreshPosition: true });
    }
  );
}

export function listenToToken(token) {
  token.eventMode = "static";
  token.cursor = "pointer";
  token.on("pointerenter", () => token._onHover(true));
  token.on("pointerleave", () => token._onHover(false));
  token.on("pointerdown", event => {
    event.stopPropagation();
    const releaseOthers = !event.shiftKey;
    const hud = canvas.hud.token;
    if (event.button === 2) {
      if (token.hasActiveHUD) hud.close();
      else if (token.control({ releaseOthers: releaseOthers && !token.controlled })) hud.bind(token);
    } else if (ui.controls.tool?.name === "target") token.setTarget(!token.isTargeted, { releaseOthers });
    else if (token.control({ releaseOthers })) {
      hud.close();
      dragToken(token, event);
    }
  });
}

export function listenToBoard({ stage, view }) {
  stage.eventMode = "static";
  stage.hitArea = { contains: () => true };
  stage.on("pointerdown", event => {
    const { x, y } = stage.pivot;
    drag(
      event,
      offset => canvas.pan({ x: x - offset.x, y: y - offset.y }),
      offset => offset || canvas.tokens.releaseAll()
    );
  });
  const zoom = ({ deltaY }) => canvas.pan({ scale: stage.scale.x * ZOOM_STEP ** -Math.sign(deltaY) });
  view.addEventListener("wheel", zoom, { passive: true });
  addEventListener("contextmenu", event => event.preventDefault());
}
