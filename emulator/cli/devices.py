"""`midp devices`, which lists the built-in handsets."""

import click

from emulator.devices import device_ids, load_device


@click.command("devices")
def devices_command() -> None:
    """List the built-in handsets."""
    for device in map(load_device, device_ids()):
        screen = device.profile.screen
        size = f"{screen.width}x{screen.height}"
        touch = "touch" if screen.pointer else ""
        click.echo(f"{device.id:<11}{device.profile.name:<22}{size:<9}{touch}".rstrip())
