import 'leaflet/dist/leaflet.css';
import * as L from 'leaflet';
import Supercluster from 'supercluster';
import type { Country } from '../../src/common/markets';
import type { Translate } from '../../src/common/phrases';
import type { BranchJson, PickerSetup } from '../../src/common/pickup';
import { escapeHtml } from '../../src/common/text';

const ZOOM = { least: 10, first: 12, found: 15, selected: 17, most: 18 };
const CLUSTER_DISTANCE = 50;
/** From this zoom on, every branch has its own marker. */
const CLUSTER_THRESHOLD = 14;
/** The list keeps the neighbours of a selected branch, though the map shows only its street. */
const LEAST_LISTED_METRES = 5000;
const CENTRES: Record<Country, L.LatLngTuple> = { sk: [48.1486, 17.1077], cz: [50.0755, 14.4378] };
const CREDIT =
  '© <a href="https://www.openstreetmap.org/copyright" target="_blank" rel="noopener">OpenStreetMap</a> contributors';

export interface MapEvents {
  onMove(bbox: string): void;
  onSelect(id: BranchJson['id']): void;
  /** The wheel was turned without Ctrl. */
  onPlainWheel(): void;
}

export interface BranchMap {
  show(branches: BranchJson[], selected?: BranchJson): void;
  centre(branch: BranchJson): void;
  fit(branches: BranchJson[]): void;
  remove(): void;
}

type Clusters = Supercluster<{ branch: BranchJson }>;

function positionsOf({ address }: BranchJson): L.LatLngTuple[] {
  return address.latitude && address.longitude
    ? [[Number(address.latitude), Number(address.longitude)]]
    : [];
}

function clustersOf(branches: BranchJson[]): Clusters {
  // With the extent of one tile, the radius is in pixels.
  const clusters: Clusters = new Supercluster({
    radius: CLUSTER_DISTANCE,
    extent: 256,
    minZoom: ZOOM.least,
    maxZoom: CLUSTER_THRESHOLD - 1,
  });
  return clusters.load(
    branches.flatMap((branch) =>
      positionsOf(branch).map(([latitude, longitude]) => ({
        type: 'Feature' as const,
        properties: { branch },
        geometry: { type: 'Point' as const, coordinates: [longitude, latitude] },
      })),
    ),
  );
}

/** The list beside the map is the keyboard's way to the same branches. */
function markerAt(position: L.LatLngTuple, className: string, title: string, html = ''): L.Marker {
  const size = html ? 40 : 28;
  return L.marker(position, {
    title,
    keyboard: false,
    icon: L.divIcon({ className, html, iconSize: [size, size] }),
  });
}

function clusterMarkers(map: L.Map, clusters: Clusters, events: MapEvents): L.Marker[] {
  const view = map.getBounds().pad(0.2);
  return clusters
    .getClusters([view.getWest(), view.getSouth(), view.getEast(), view.getNorth()], map.getZoom())
    .map(({ geometry, properties }) => {
      const [longitude = 0, latitude = 0] = geometry.coordinates;
      const position: L.LatLngTuple = [latitude, longitude];
      if ('cluster_id' in properties) {
        return markerAt(position, 'picker-cluster', '', String(properties.point_count)).on(
          'click',
          () => map.setView(position, clusters.getClusterExpansionZoom(properties.cluster_id)),
        );
      }
      return markerAt(position, 'picker-pin', properties.branch.name).on('click', () =>
        events.onSelect(properties.branch.id),
      );
    });
}

function openMap(element: HTMLElement, setup: PickerSetup, t: Translate): L.Map {
  const map = L.map(element, {
    center: CENTRES[setup.country],
    zoom: ZOOM.first,
    minZoom: ZOOM.least,
    maxZoom: ZOOM.most,
    zoomControl: false,
    trackResize: false,
    // Leaflet throws when a map is removed in the middle of this animation.
    zoomAnimation: false,
  });
  map.attributionControl.setPrefix(false);
  L.control
    .zoom({ zoomInTitle: t('shipping.pickup.zoomIn'), zoomOutTitle: t('shipping.pickup.zoomOut') })
    .addTo(map);
  const attribution = [CREDIT, escapeHtml(setup.tileCredit)].filter(Boolean).join(', ');
  L.tileLayer(setup.tileUrl, { attribution }).addTo(map);
  return map;
}

export function createMap(
  element: HTMLElement,
  setup: PickerSetup,
  t: Translate,
  events: MapEvents,
): BranchMap {
  const map = openMap(element, setup, t);
  const markers = L.layerGroup().addTo(map);
  let clusters = clustersOf([]);
  let highlighted: L.Marker[] = [];

  function draw(): void {
    markers.clearLayers();
    for (const marker of [...clusterMarkers(map, clusters, events), ...highlighted])
      markers.addLayer(marker);
  }

  function reportView(): void {
    const surroundings = map.getCenter().toBounds(LEAST_LISTED_METRES);
    const edges = surroundings.extend(map.getBounds()).toBBoxString().split(',');
    events.onMove(edges.map((edge) => Number(edge).toFixed(4)).join());
  }

  function keepWheelForPage(event: WheelEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    event.stopImmediatePropagation();
    events.onPlainWheel();
  }

  const sizes = new ResizeObserver(() => map.invalidateSize());
  sizes.observe(element);
  element.addEventListener('wheel', keepWheelForPage, { capture: true, passive: true });
  map.on('moveend', draw).on('moveend', reportView);
  reportView();

  return {
    show(branches, selected) {
      clusters = clustersOf(branches.filter((branch) => branch.id !== selected?.id));
      highlighted = (selected ? positionsOf(selected) : []).map((position) =>
        markerAt(position, 'picker-pin selected', selected?.name ?? '').setZIndexOffset(1000),
      );
      draw();
    },
    centre(branch) {
      for (const position of positionsOf(branch))
        map.setView(position, ZOOM.selected, { animate: false });
    },
    fit(branches) {
      const positions = branches.flatMap(positionsOf);
      const [best] = positions;
      if (!best) return;
      map.fitBounds(positions, { maxZoom: ZOOM.found, padding: [30, 30], animate: false });
      // Results from all over the country do not fit at the least zoom.
      if (!map.getBounds().contains(best)) map.setView(best, ZOOM.first, { animate: false });
    },
    remove() {
      sizes.disconnect();
      map.remove();
    },
  };
}
