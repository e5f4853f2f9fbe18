<?xml version="1.0"?>
<!-- A string of beads, each aimed afresh. Keep drifting one way and they all fall behind you. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>2+$rank*3</times>
      <action>
        <fire>
          <direction type="aim">0</direction>
          <speed>1.6</speed>
          <bullet label="round"/>
        </fire>
        <wait>16</wait>
      </action>
    </repeat>
  </action>
</bulletml>
