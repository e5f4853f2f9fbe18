<?xml version="1.0"?>
<!-- One shot at where you were. Any step aside beats it. It comes twice at a high rank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1+$rank*1.6</times>
      <action>
        <fire>
          <direction type="aim">0</direction>
          <speed>1.9</speed>
          <bullet label="dart"/>
        </fire>
        <wait>14</wait>
      </action>
    </repeat>
  </action>
</bulletml>
