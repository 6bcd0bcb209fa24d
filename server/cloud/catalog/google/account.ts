import type { JsonObject } from '../../../contract';
import { text } from '../../values';

export const computeApi = 'https://www.googleapis.com/compute/v1';
export const projectNumber = 482915730164;

export function projectOf(settings: JsonObject): string {
  return text(settings.project) || 'planlab-sandbox';
}

export function regionOf(settings: JsonObject): string {
  return text(settings.region) || text(settings.zone).replace(/-[a-z]$/, '') || 'us-central1';
}

export function zoneOf(settings: JsonObject): string {
  return text(settings.zone) || `${regionOf(settings)}-a`;
}
