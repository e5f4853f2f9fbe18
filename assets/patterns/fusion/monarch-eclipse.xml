<?xml version="1.0"?>
<!-- Two spirals that turn against each other and weave a slow net. Stay low and drift from mesh to mesh. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top1">
    <actionRef label="arm">
      <param>1</param>
    </actionRef>
  </action>
  <action label="top2">
    <actionRef label="arm">
      <param>-1</param>
    </actionRef>
  </action>
  <action label="arm">
    <fire>
      <direction type="absolute">180-$1*70</direction>
      <speed>1.4</speed>
      <bullet label="petal"/>
    </fire>
    <repeat>
      <times>14+$rank*10</times>
      <action>
        <wait>11</wait>
        <fire>
          <direction type="sequence">$1*131</direction>
          <speed>1.4</speed>
          <bullet label="petal"/>
        </fire>
        <fire>
          <direction type="sequence">$1*120</direction>
          <speed>1.4</speed>
          <bullet label="petal"/>
        </fire>
        <fire>
          <direction type="sequence">$1*120</direction>
          <speed>1.4</speed>
          <bullet label="petal"/>
        </fire>
      </action>
    </repeat>
  </action>
</bulletml>
